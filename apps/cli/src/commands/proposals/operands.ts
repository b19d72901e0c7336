export const ID = { "<ID>": "a proposal's id, or a start of it that no other has" };

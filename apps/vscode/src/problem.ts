/** Why a command cannot go on, with the next step. The CLI's errors arrive in this shape too. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly hint = "",
  ) {
    super(message);
  }
}

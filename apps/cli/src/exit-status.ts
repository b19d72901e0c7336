export const EXIT = {
  success: 0,
  /** dbg did its job, and the answer is no: no fix, or a patch that cannot be applied. */
  negative: 1,
  /** Wrong usage, unusable input, or a fault in dbg: there is no answer. */
  unusable: 2,
  interrupted: 130,
} as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

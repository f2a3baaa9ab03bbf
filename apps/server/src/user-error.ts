/** A fault that the person at the terminal can mend. It is printed without a stack. */
export class UserError extends Error {}

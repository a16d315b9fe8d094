/** A failure that the user can mend. Its message names the cause and the remedy. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly exitCode: 1 | 2,
  ) {
    super(message);
  }
}

/** The program or file is refused, faults or differs. */
export class Refusal extends UserError {
  constructor(message: string) {
    super(message, 1);
  }
}

/** The command line is wrong, or a tool is missing. */
export class UsageError extends UserError {
  constructor(message: string) {
    super(message, 2);
  }
}

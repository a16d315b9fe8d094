/** The comments and blank lines that the sketch keeps from the source. */
export type Trivia = { kind: "comment"; lines: string[]; trailing: boolean } | { kind: "blank" };

/** Where an element of a table stands in the source. */
export interface Placing {
  readonly before: readonly Trivia[];
  readonly after?: Trivia;
  readonly startsLine: boolean;
}

/** The comments around a declaration. */
export interface Commented {
  readonly before: readonly Trivia[];
  readonly after?: Trivia;
}

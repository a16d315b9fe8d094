import { Refusal } from "../../common/user-error.ts";

export type Problem = "too-large" | "rule" | "empty" | "run-count" | "syntax" | "not-a-pattern";

/** A pattern that cannot be read as it stands. */
export class PatternError extends Refusal {
  constructor(
    readonly problem: Problem,
    message: string,
  ) {
    super(message);
  }
}

/** Takes a remark on something that was read, but not quite as the file meant it. */
export type Warn = (message: string) => void;

/** A file's text as one inert line: nothing in it can end a comment or steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").trim();
}

export function shortened(text: string, length: number): string {
  if (text.length <= length) return oneLine(text);
  return `${oneLine(text.slice(0, length - 3))}...`;
}

export function quoted(text: string): string {
  return `"${shortened(text, 60)}"`;
}

export function syntaxError(line: { number: number }, complaint: string): PatternError {
  return new PatternError("syntax", `Syntax error on line ${line.number}: ${complaint}`);
}

import type { SourceLocation } from "./game.ts";

/**
 * Stops a run that the console would not carry out in the same way. The facade throws it with a
 * reason alone; the checked game adds the place.
 */
export class Fault extends Error {
  override name = "Fault";
  location?: SourceLocation;

  constructor(readonly reason: string) {
    super(reason);
  }

  /** Names the place, unless a deeper call has already done so. */
  at(location: SourceLocation): this {
    if (this.location) return this;
    this.location = location;
    this.message = `${location.file}:${location.line}:${location.column}: ${this.reason}`;
    return this;
  }
}

/** A table may be one line of many thousand characters. */
const WIDEST_INDENT = 200;

/** The source line with its number, and an underline. */
export function excerpt({ line, column, length, sourceLine }: SourceLocation): string {
  const gutter = " ".repeat(String(line).length);
  const skipped = column > WIDEST_INDENT ? column - 60 : 0;
  const shown = skipped > 0 ? `…${sourceLine.slice(skipped + 1)}` : sourceLine;
  const indent = shown.slice(0, column - 1 - skipped).replace(/[^\t]/g, " ");
  return `  ${line} | ${shown}\n  ${gutter} | ${indent}${"^".repeat(Math.max(1, length))}`;
}

export function formatFault({ location, reason }: Fault): string {
  if (!location) return `fault: ${reason}`;
  const { file, line, column } = location;
  return `${file}:${line}:${column}: fault: ${reason}\n${excerpt(location)}`;
}

import type { Pattern } from "../pattern.ts";
import type { Warn } from "../pattern-error.ts";

/** A line without the blanks at its ends. Its number counts from 1 in the whole file. */
export interface Line {
  text: string;
  number: number;
  indent?: number;
}

export type FormatName =
  "rle" | "cells" | "life105" | "life106" | "macrocell" | "mcell" | "dblife" | "apgcode" | "json";

export interface Format {
  name: FormatName;
  recognises(lines: Line[]): boolean;
  /** The result's texts are not yet cleaned, and it may not fit its world. */
  read(lines: Line[], warn: Warn): Pattern;
}

export const SEVERAL_PATTERNS = "The text holds several patterns. Only the first was read.";

/** Golly has no such edges, so a file states walls, and this comment beside them. */
export const ABSORBING_NOTE = "Edges: absorbing";

export function isComment({ text }: Line): boolean {
  return text.startsWith("#") || text.startsWith("!");
}

export function isContent(line: Line): boolean {
  return line.text !== "" && !isComment(line);
}

/** What follows the marker, for each line that starts with it. */
export function tagged(lines: Line[], marker: RegExp): string[] {
  return lines
    .filter(({ text }) => marker.test(text))
    .map(({ text }) => text.replace(marker, "").trim());
}

/** Takes `Name: ...` and `Author: ...` out of free comments. */
export function credits(notes: string[]): Pick<Pattern, "name" | "author" | "comments"> {
  const field = (label: RegExp): string | undefined =>
    notes.find((note) => label.test(note))?.replace(label, "");
  return {
    name: field(/^name\s*:/i),
    author: field(/^author\s*:/i),
    comments: notes.filter((note) => !/^(name|author)\s*:/i.test(note)),
  };
}

import { readFileSync } from "node:fs";
import { decodeText } from "../../common/text.ts";
import type { GameSource } from "./builder.ts";

/** What a bundle tells its players. */
export interface About {
  title: string;
  /** What the game is and how to play. It may be empty. */
  line: string;
}

const OPENING_COMMENT = /^\s*(?:((?:\/\/.*\r?\n)+)|\/\*([^]*?)\*\/)/;
const NOT_FOR_PLAYERS = /copyright|©|licen[cs]e|eslint|prettier|@ts-|<reference/i;

/** The project's own words, or else the first paragraph of the comment that opens its entry. */
export function aboutGame({ name, title = name, about, entry }: GameSource): About {
  if (about !== undefined) return { title, line: about };
  const [, lines, block] = OPENING_COMMENT.exec(decodeText(readFileSync(entry))) ?? [];
  const text = (lines ?? block ?? "").replace(/^[ \t]*(\/\/+|\*+)/gm, "").trim();
  const line = text
    .split(/\n\s*\n/)[0]
    .replace(/\s+/g, " ")
    .trim();
  return { title, line: NOT_FOR_PLAYERS.test(line) ? "" : line };
}

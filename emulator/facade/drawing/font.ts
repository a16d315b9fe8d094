import { FONT_SHEET } from "./font-sheet.ts";

export const CELL_WIDTH = 4;
export const CELL_HEIGHT = 6;

/** Its glyph stands for every character that the font lacks. */
export const MISSING = "\ufffd";

/** Typographic characters that borrow a plainer glyph. */
const LOOKALIKES = {
  "\u00a0": " ",
  "\u202f": " ",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "–": "-",
  "—": "-",
};

function readSheet(): Map<string, readonly number[]> {
  const glyphs = new Map<string, readonly number[]>();
  for (const [names, ...rows] of FONT_SHEET) {
    const columnAt = (x: number): number =>
      rows.reduce((bits, row, y) => bits | (row[x] === "#" ? 1 << y : 0), 0);
    for (let x = 0; x < names.length; x += CELL_WIDTH) {
      glyphs.set(names[x + 1], [x, x + 1, x + 2].map(columnAt));
    }
  }
  for (const [character, plain] of Object.entries(LOOKALIKES))
    glyphs.set(character, glyphs.get(plain)!);
  return glyphs;
}

/** Three columns for each character, with the top row in bit 0. */
export const GLYPHS: ReadonlyMap<string, readonly number[]> = readSheet();

export function builtInGlyph(character: string): readonly number[] {
  return GLYPHS.get(character) ?? GLYPHS.get(MISSING)!;
}

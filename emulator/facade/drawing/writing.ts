// The twin of support/printCharacter.h.
import { Fault } from "../../../common/fault.ts";
import { toI16 } from "../integers.ts";
import { machine } from "../machine.ts";
import { builtInGlyph, CELL_HEIGHT, CELL_WIDTH } from "./font.ts";
import { fillBox } from "./shapes.ts";

const FONT_HEADER = 2;
const LARGEST_GLYPH = 126;
const QUESTION_MARK = 0x3f;

export const cellWidth = (): number => machine.font?.cellWidth ?? CELL_WIDTH;
export const cellHeight = (): number => machine.font?.cellHeight ?? CELL_HEIGHT;

export function useFont(glyphs: ArrayLike<number>): void {
  if (glyphs.length < FONT_HEADER) {
    throw new Fault(
      `a font starts with its glyphs' width and height, but has ${glyphs.length} bytes`,
    );
  }
  const [width, height] = [glyphs[0], glyphs[1]];
  if (Math.max(width, height) > LARGEST_GLYPH) {
    throw new Fault(`glyphs of ${width}x${height} are too large: the limit is ${LARGEST_GLYPH}`);
  }
  machine.font = { glyphs, cellWidth: width + 1, cellHeight: height + 1 };
}

export function writeText(text: string): void {
  const { screen, fontSize, textWrap } = machine;
  const advance = cellWidth() * fontSize;
  const lineHeight = cellHeight() * fontSize;
  for (const character of text) {
    if (character === "\r") continue;
    if (character === "\n" || (textWrap && machine.cursorX + advance > screen.width)) {
      machine.cursorX = 0;
      machine.cursorY = toI16(machine.cursorY + lineHeight);
    }
    if (character !== "\n") {
      drawGlyph(columnsOf(character));
      machine.cursorX = toI16(machine.cursorX + advance);
    } else if (textWrap && machine.cursorY + lineHeight >= screen.height) {
      machine.cursorY = 0;
    }
  }
}

/** A game's font has the library's layout: Latin-1, with codes from 128 moved down by 32. */
function columnsOf(character: string): readonly number[] {
  if (!machine.font) return builtInGlyph(character);
  const { glyphs } = machine.font;
  const code = character.codePointAt(0)!;
  const place = code > 0xff ? QUESTION_MARK : code > 0x7f ? code - 32 : code;
  const length = cellWidth() - 1;
  const start = FONT_HEADER + place * length;
  if (start + length > glyphs.length) {
    throw new Fault(
      `${JSON.stringify(character)} needs glyph ${place}, past the end of the font's ${glyphs.length} bytes`,
    );
  }
  return Array.from({ length }, (_, column) => glyphs[start + column]);
}

function drawGlyph(columns: readonly number[]): void {
  const { screen, cursorX, cursorY, fontSize: size, pen, background } = machine;
  if (background !== pen) {
    fillBox(screen, cursorX, cursorY, cellWidth() * size, cellHeight() * size, background);
  }
  const rows = Math.min(cellHeight(), 8);
  columns.forEach((bits, column) => {
    for (let row = 0; row < rows; row++) {
      if (bits & (1 << row))
        fillBox(screen, cursorX + column * size, cursorY + row * size, size, size, pen);
    }
  });
}

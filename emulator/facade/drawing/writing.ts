// The twin of support/text/printCharacter.h.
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
  const { screen, cursorX: x, cursorY: y, fontSize: size, pen, background } = machine;
  const [width, height] = [cellWidth(), cellHeight()];
  const isInside =
    x >= 0 && y >= 0 && x + width * size < screen.width && y + height * size < screen.height;
  const isDoubled = screen.indexed && size === 2 && isInside;
  const significant = (ink: number): number => (isDoubled ? doubledByte(x, ink) : ink);
  const isOpaque = significant(background) !== significant(pen);
  for (let column = 0; column < width; column++) {
    let bits = columns[column] ?? 0;
    for (let row = 0; row < height && (isOpaque || bits); row++, bits >>= 1) {
      if (!(bits & 1) && !isOpaque) continue;
      const ink = bits & 1 ? pen : background;
      if (isDoubled) drawDoubledDot(x + 2 * column, y + 2 * row, ink);
      else fillBox(screen, x + column * size, y + row * size, size, size, ink);
    }
  }
}

const doubledByte = (x: number, ink: number): number =>
  x & 1 ? ink >> 8 : (ink | (ink >> 8)) & 0xff;

/** The library writes whole bytes to both rows, so at an odd x it copies the neighbours downwards. */
function drawDoubledDot(x: number, y: number, ink: number): void {
  const { bytes, width } = machine.screen;
  const at = (y * width + x) >> 1;
  if (x & 1) fillBox(machine.screen, x, y, 2, 1, ink);
  else bytes[at] = doubledByte(x, ink);
  bytes.copyWithin(at + width / 2, at, at + 1 + (x & 1));
}

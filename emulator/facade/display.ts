import { Fault } from "../../common/fault.ts";
import { requireWholePalette } from "./drawing/pen.ts";
import { drawLayer } from "./drawing/tiles.ts";
import { cellHeight, cellWidth, useFont, writeText } from "./drawing/writing.ts";
import { Graphics } from "./graphics.ts";
import type { Image } from "./image.ts";
import { toI16, toU16, toU8 } from "./integers.ts";
import type { i16, i32, u16, u8 } from "./integers.ts";
import { translate } from "./language.ts";
import type { MultiLang } from "./language.ts";
import { machine } from "./machine.ts";
import type { Surface } from "./machine.ts";
import { spell } from "./text.ts";
import type { Text } from "./text.ts";

type Printable = Text | readonly MultiLang[];

/** How the display holds a pixel: as a colour, or as one of the palette's 16 places. */
export enum ColorMode {
  rgb565 = 0,
  index = 1,
}

const MODES = ["80x64 rgb565", "80x64 index", "160x128 index"];

/** The screen, at first of 80 by 64 RGB565 pixels. It keeps its content from one frame to the next. */
export class Display extends Graphics {
  protected get surface(): Surface {
    return machine.screen;
  }

  /**
   * Switches to 160x128 indexed, 80x64 indexed or 80x64 RGB565. The buffer and the pen keep their
   * bits, which now mean something else, so call `clear` next.
   * @cpp gbts::initDisplay($width, $height, $mode)
   */
  init(width: u16, height: u16, mode: ColorMode): void {
    const wanted = `${toU16(width)}x${toU16(height)} ${ColorMode[mode] ?? mode}`;
    if (!MODES.includes(wanted)) {
      throw new Fault(`the display has no mode ${wanted}: its modes are ${MODES.join(", ")}`);
    }
    const { screen } = machine;
    [screen.width, screen.height] = [toU16(width), toU16(height)];
    screen.indexed = mode === ColorMode.index;
    requireWholePalette();
  }

  /**
   * Draws a layer of tiles, given row by row, with its pixel (scrollX, scrollY) at the screen's top
   * left corner. 0 is empty, and 1 is the tileset's first frame. Add 0x8000 to mirror a tile,
   * 0x4000 to turn it upside down, and 0x2000 to swap its rows and columns first.
   * @cpp gbts::drawTiles($this, $tiles, $tiles.length, $columns, $tileset, $scrollX, $scrollY)
   */
  drawTiles(
    tiles: ArrayLike<u8> | ArrayLike<u16>,
    columns: u16,
    tileset: Image,
    scrollX: i32 = 0,
    scrollY: i32 = 0,
  ): void {
    drawLayer(this.surface, tiles, toU16(columns), tileset.sprite, [scrollX | 0, scrollY | 0]);
  }

  /**
   * The RGB565 pixels, at `y * 80 + x`. Writing here is the fastest way to draw.
   * @cpp $this._buffer
   * @length 5120
   */
  get buffer(): Uint16Array {
    return machine.screen.pixels;
  }

  /**
   * The same memory as `buffer`, for the indexed modes. Byte `(y * width + x) >> 1` has the index
   * of an even `x` in its high half, and that of an odd `x` in its low half.
   * @cpp gbts::bytesOf($this)
   * @length 10240
   */
  get indexBuffer(): Uint8Array {
    return machine.screen.bytes;
  }

  /**
   * Prints 1 or 0, as the library does. A template string spells a boolean out.
   * @cpp gbts::print(int($value))
   */
  print(value: boolean): void;
  /**
   * Prints at the cursor with the pen, and moves the cursor on.
   * @cpp gbts::print($text)
   */
  print(text: Text): void;
  /**
   * Prints in the console's language.
   * @cpp gbts::print(gb.language.get($translations, $translations.length))
   */
  print(translations: readonly MultiLang[]): void;
  /**
   * Prints 1 or 0 at (x, y).
   * @cpp gbts::printAt($x, $y, int($value))
   */
  print(x: i16, y: i16, value: boolean): void;
  /**
   * Moves the cursor to (x, y), and prints.
   * @cpp gbts::printAt($x, $y, $text)
   */
  print(x: i16, y: i16, text: Text): void;
  /**
   * Prints in the console's language at (x, y).
   * @cpp gbts::printAt($x, $y, gb.language.get($translations, $translations.length))
   */
  print(x: i16, y: i16, translations: readonly MultiLang[]): void;
  print(first: Printable, y?: i16, value?: Printable): void {
    if (y !== undefined) this.setCursor(first as i16, y);
    write(value ?? first);
  }

  /**
   * Starts a new line. With wrap on, a line that would reach the bottom starts at the top instead.
   * @cpp gbts::println()
   */
  println(): void;
  /**
   * Prints 1 or 0, then starts a new line.
   * @cpp gbts::println(int($value))
   */
  println(value: boolean): void;
  /**
   * Prints, then starts a new line.
   * @cpp gbts::println($text)
   */
  println(text: Text): void;
  /**
   * Prints in the console's language, then starts a new line.
   * @cpp gbts::println(gb.language.get($translations, $translations.length))
   */
  println(translations: readonly MultiLang[]): void;
  /**
   * Prints 1 or 0 at (x, y), and starts no new line.
   * @cpp gbts::printAt($x, $y, int($value))
   */
  println(x: i16, y: i16, value: boolean): void;
  /**
   * The same as `print(x, y, text)`: as in the library, this form starts no new line.
   * @cpp gbts::printAt($x, $y, $text)
   */
  println(x: i16, y: i16, text: Text): void;
  println(first: Printable = "", y?: i16, text?: Text): void {
    if (y !== undefined) return this.print(first as i16, y, text!);
    write(first);
    write("\n");
  }

  /**
   * Sets the top left corner of the next character.
   * @cpp $this.setCursor($x, $y)
   */
  setCursor(x: i16, y: i16): void {
    this.setCursorX(x);
    this.setCursorY(y);
  }

  /**
   * Moves the cursor along its line.
   * @cpp $this.setCursorX($x)
   */
  setCursorX(x: i16): void {
    machine.cursorX = toI16(x);
  }

  /**
   * Moves the cursor up or down.
   * @cpp $this.setCursorY($y)
   */
  setCursorY(y: i16): void {
    machine.cursorY = toI16(y);
  }

  /**
   * The left side of the next character.
   * @cpp $this.getCursorX()
   * @reads
   */
  getCursorX(): i16 {
    return machine.cursorX;
  }

  /**
   * The top of the next character.
   * @cpp $this.getCursorY()
   * @reads
   */
  getCursorY(): i16 {
    return machine.cursorY;
  }

  /**
   * Uses a font of the game's own until the next `clear`. Its bytes are the glyphs' width and
   * height, then a byte for each column of each glyph from code 0, with the top row in bit 0.
   * @cpp $this.setFont($font)
   * @keeps font
   */
  setFont(font: ArrayLike<u8>): void {
    useFont(font);
  }

  /**
   * Magnifies text that many times.
   * @cpp $this.setFontSize($size)
   */
  setFontSize(size: u8): void {
    machine.fontSize = toU8(size) || 1;
  }

  /**
   * Whether text goes on to the next line at the right edge. It does at first.
   * @cpp $this.setTextWrap($wraps)
   */
  setTextWrap(wraps: boolean): void {
    machine.textWrap = wraps;
  }

  /**
   * The width of a character with its spacing, at size 1: 4 for the built-in font.
   * @cpp $this.getFontWidth()
   * @reads
   */
  getFontWidth(): u8 {
    return cellWidth();
  }

  /**
   * The height of a line, at size 1: 6 for the built-in font.
   * @cpp $this.getFontHeight()
   * @reads
   */
  getFontHeight(): u8 {
    return cellHeight();
  }
}

function write(value: Printable): void {
  if (typeof value === "object" && value !== null) writeText(translate(value));
  else writeText(spell(typeof value === "boolean" ? Number(value) : value));
}

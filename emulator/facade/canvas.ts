import { Fault } from "../../common/fault.ts";
import { BLACK, toColorIndex } from "./colors.ts";
import type { Color, ColorIndex } from "./colors.ts";
import { contrastingInk, inkOf, nearestIndex, paintAll, paletteColor } from "./drawing/pen.ts";
import { requireWholePalette, resetPenAndText, rgb565, setPen } from "./drawing/pen.ts";
import { plot } from "./drawing/shapes.ts";
import { toI16, toU16 } from "./integers.ts";
import type { i16, u8 } from "./integers.ts";
import { machine } from "./machine.ts";
import type { Surface } from "./machine.ts";

/** Pixels and colours. The display and the lights share one pen and one palette. */
export abstract class Canvas {
  protected abstract get surface(): Surface;

  /**
   * The width in pixels: 80 or 160 for the display, 2 for the lights.
   * @cpp $this.width()
   * @reads
   */
  width(): i16 {
    return this.surface.width;
  }

  /**
   * The height in pixels: 64 or 128 for the display, 4 for the lights.
   * @cpp $this.height()
   * @reads
   */
  height(): i16 {
    return this.surface.height;
  }

  /**
   * Sets the pen. Text gets the background if there is one, and is transparent otherwise.
   * @cpp $this.setColor($args)
   */
  setColor(color: Color, background?: Color): void;
  /**
   * Sets the pen, and the background of text, from the palette.
   * @cpp $this.setColor($args)
   */
  setColor(color: ColorIndex, background?: ColorIndex): void;
  /**
   * Sets the pen from three channels of 0 to 255.
   * @cpp $this.setColor($args)
   */
  setColor(red: u8, green: u8, blue: u8): void;
  setColor(first: u8 | ColorIndex, second: u8 | ColorIndex = first, blue?: u8): void {
    const on = this.surface;
    if (blue !== undefined) setPen(inkOf(on, rgb565(first as u8, second as u8, blue)));
    else setPen(inkOf(on, first as Color), inkOf(on, second as Color));
  }

  /**
   * Replaces the 16 colours that indexes and indexed images stand for. In an indexed mode the whole
   * screen follows, and it follows later writes to the array too.
   * @cpp $this.setPalette($palette)
   * @keeps palette
   */
  setPalette(palette: readonly Color[]): void {
    machine.palette = palette;
    requireWholePalette();
  }

  /**
   * Fills with a colour, or black. Then it sets the pen to the opposite colour, and resets the
   * cursor, the font, its size and the wrap. `gb.lights.clear()` does so too.
   * @cpp gbts::clear($this, $args)
   */
  clear(color?: Color): void;
  /**
   * Clears with a colour of the palette.
   * @cpp gbts::clear($this, $args)
   */
  clear(color: ColorIndex): void;
  clear(color: Color | ColorIndex = BLACK): void {
    const ink = inkOf(this.surface, color);
    paintAll(this.surface, ink);
    resetPenAndText(contrastingInk(this.surface, ink));
  }

  /**
   * Fills with a colour, or with the pen, and changes nothing else.
   * @cpp gbts::fillAll($this, $args)
   */
  fill(color?: Color): void;
  /**
   * Fills with a colour of the palette.
   * @cpp gbts::fillAll($this, $args)
   */
  fill(color: ColorIndex): void;
  fill(color?: Color | ColorIndex): void {
    paintAll(this.surface, color === undefined ? machine.pen : inkOf(this.surface, color));
  }

  /**
   * Draws one pixel in a colour, or with the pen. Off the screen it draws nothing.
   * @cpp gbts::drawPixel($this, $args)
   */
  drawPixel(x: i16, y: i16, color?: Color): void;
  /**
   * Draws one pixel in a colour of the palette.
   * @cpp gbts::drawPixel($this, $args)
   */
  drawPixel(x: i16, y: i16, color: ColorIndex): void;
  drawPixel(x: i16, y: i16, color?: Color | ColorIndex): void {
    plot(this.surface, x, y, color === undefined ? machine.pen : inkOf(this.surface, color));
  }

  /**
   * The colour of a pixel. An `x` past either side reads from a neighbouring row.
   * @cpp $this.getPixelColor($x, $y)
   * @reads
   */
  getPixelColor(x: i16, y: i16): Color {
    const value = readPixel(this.surface, x, y);
    return (this.surface.indexed ? paletteColor(value) : value) as Color;
  }

  /**
   * The palette entry nearest to the colour of a pixel.
   * @cpp $this.getPixelIndex($x, $y)
   * @reads
   */
  getPixelIndex(x: i16, y: i16): ColorIndex {
    const value = readPixel(this.surface, x, y);
    return this.surface.indexed ? toColorIndex(value) : nearestIndex(value);
  }
}

/** A colour, or on an indexed surface an index. */
function readPixel({ width, height, indexed, pixels, bytes }: Surface, x: i16, y: i16): number {
  const place = indexed
    ? 2 * toU16((toI16(y) * width) / 2 + Math.trunc(toI16(x) / 2))
    : toI16(y) * width + toI16(x);
  if (!(place >= 0 && place < width * height)) {
    throw new Fault(
      `pixel (${x}, ${y}) lies outside the ${width}x${height} pixels that can be read`,
    );
  }
  return indexed ? (bytes[place / 2] >> (x & 1 ? 0 : 4)) & 15 : pixels[place];
}

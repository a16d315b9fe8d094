import { Fault } from "../../common/fault.ts";
import { BLACK } from "./colors.ts";
import type { Color, ColorIndex } from "./colors.ts";
import { nearestIndex, resetPenAndText, resolveColor, rgb565, setPen } from "./drawing/pen.ts";
import { plot } from "./drawing/shapes.ts";
import { toI16 } from "./integers.ts";
import type { i16, u8 } from "./integers.ts";
import { machine } from "./machine.ts";
import type { Surface } from "./machine.ts";

/** Pixels and colours. The display and the lights share one pen and one palette. */
export abstract class Canvas {
  protected abstract get surface(): Surface;

  /**
   * The width in pixels: 80 for the display, 2 for the lights.
   * @cpp $this.width()
   * @pure
   */
  width(): i16 {
    return this.surface.width;
  }

  /**
   * The height in pixels: 64 for the display, 4 for the lights.
   * @cpp $this.height()
   * @pure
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
    if (blue !== undefined) setPen(rgb565(first as u8, second as u8, blue));
    else setPen(resolveColor(first as Color), resolveColor(second as Color));
  }

  /**
   * Replaces the 16 colours that indexes and indexed images stand for.
   * @cpp $this.setPalette($palette)
   * @keeps palette
   */
  setPalette(palette: readonly Color[]): void {
    machine.palette = palette;
  }

  /**
   * Fills with a colour, or black. Then it sets the pen to the opposite colour, and resets the
   * cursor, the font, its size and the wrap. `gb.lights.clear()` does so too.
   * @cpp $this.clear($args)
   */
  clear(color?: Color): void;
  /**
   * Clears with a colour of the palette.
   * @cpp $this.clear($args)
   */
  clear(color: ColorIndex): void;
  clear(color: Color | ColorIndex = BLACK): void {
    this.surface.pixels.fill(resolveColor(color));
    resetPenAndText(resolveColor(color) ^ 0xffff);
  }

  /**
   * Fills with a colour, or with the pen, and changes nothing else.
   * @cpp $this.fill($args)
   */
  fill(color?: Color): void;
  /**
   * Fills with a colour of the palette.
   * @cpp $this.fill($args)
   */
  fill(color: ColorIndex): void;
  fill(color?: Color | ColorIndex): void {
    this.surface.pixels.fill(color === undefined ? machine.pen : resolveColor(color));
  }

  /**
   * Draws one pixel in a colour, or with the pen. Off the screen it draws nothing.
   * @cpp $this.drawPixel($args)
   */
  drawPixel(x: i16, y: i16, color?: Color): void;
  /**
   * Draws one pixel in a colour of the palette.
   * @cpp $this.drawPixel($args)
   */
  drawPixel(x: i16, y: i16, color: ColorIndex): void;
  drawPixel(x: i16, y: i16, color?: Color | ColorIndex): void {
    plot(this.surface, x, y, color === undefined ? machine.pen : resolveColor(color));
  }

  /**
   * The colour of a pixel. An `x` past either side reads from a neighbouring row.
   * @cpp $this.getPixelColor($x, $y)
   * @reads
   */
  getPixelColor(x: i16, y: i16): Color {
    const { width, height, pixels } = this.surface;
    const color: number | undefined = pixels[toI16(y) * width + toI16(x)];
    if (color === undefined) {
      throw new Fault(
        `pixel (${x}, ${y}) lies outside the ${width}x${height} pixels that can be read`,
      );
    }
    return color as Color;
  }

  /**
   * The palette entry nearest to the colour of a pixel.
   * @cpp $this.getPixelIndex($x, $y)
   * @reads
   */
  getPixelIndex(x: i16, y: i16): ColorIndex {
    return nearestIndex(this.getPixelColor(x, y));
  }
}

import { Canvas } from "./canvas.ts";
import { WHITE } from "./colors.ts";
import { plainBitmap, scaledBitmap, turnedBitmap } from "./drawing/bitmaps.ts";
import { blit } from "./drawing/blitting.ts";
import { inkOf, resetPenAndText } from "./drawing/pen.ts";
import * as shapes from "./drawing/shapes.ts";
import { Sprite } from "./drawing/sprite.ts";
import { Image } from "./image.ts";
import type { i16, i8, u16, u8 } from "./integers.ts";
import { machine } from "./machine.ts";
import type { Surface } from "./machine.ts";

// The rotations and flips of drawBitmap.
export const NOROT = 0;
export const ROTCCW = 1;
export const ROT180 = 2;
export const ROTCW = 3;
export const NOFLIP = 0;
export const FLIPH = 1;
export const FLIPV = 2;
export const FLIPVH = 3;

/** Shapes, bitmaps and images. Shapes and bitmaps take the pen; all are clipped at the edges. */
export abstract class Graphics extends Canvas {
  /**
   * Draws `w` pixels to the right, or to the left if `w` is negative. A `w` of 0 still draws.
   * @cpp gbts::drawFastHLine($this, $args)
   */
  drawFastHLine(x: i16, y: i16, w: i16): void {
    shapes.horizontalLine(this.surface, x, y, w);
  }

  /**
   * Draws `h` pixels downwards, or upwards if `h` is negative. An `h` of 0 draws two.
   * @cpp gbts::drawFastVLine($this, $args)
   */
  drawFastVLine(x: i16, y: i16, h: i16): void {
    shapes.verticalLine(this.surface, x, y, h);
  }

  /**
   * Draws a line, with both its ends.
   * @cpp gbts::drawLine($this, $args)
   */
  drawLine(x0: i16, y0: i16, x1: i16, y1: i16): void {
    shapes.line(this.surface, x0, y0, x1, y1);
  }

  /**
   * Draws the outline of a rectangle.
   * @cpp gbts::drawRect($this, $args)
   */
  drawRect(x: i16, y: i16, w: i16, h: i16): void {
    shapes.rectangle(this.surface, x, y, w, h);
  }

  /**
   * Fills a rectangle. An `h` of 0 fills two rows.
   * @cpp gbts::fillRect($this, $args)
   */
  fillRect(x: i16, y: i16, w: i16, h: i16): void {
    shapes.filledRectangle(this.surface, x, y, w, h);
  }

  /**
   * Draws the outline of a circle around (x, y).
   * @cpp gbts::drawCircle($this, $args)
   */
  drawCircle(x: i16, y: i16, radius: i16): void {
    shapes.circle(this.surface, x, y, radius);
  }

  /**
   * Fills a circle around (x, y).
   * @cpp gbts::fillCircle($this, $args)
   */
  fillCircle(x: i16, y: i16, radius: i16): void {
    shapes.filledCircle(this.surface, x, y, radius);
  }

  /**
   * Draws the outline of a rectangle with round corners.
   * @cpp gbts::drawRoundRect($this, $args)
   */
  drawRoundRect(x: i16, y: i16, w: i16, h: i16, radius: i16): void {
    shapes.roundRectangle(this.surface, x, y, w, h, radius);
  }

  /**
   * Fills a rectangle with round corners.
   * @cpp gbts::fillRoundRect($this, $args)
   */
  fillRoundRect(x: i16, y: i16, w: i16, h: i16, radius: i16): void {
    shapes.filledRoundRectangle(this.surface, x, y, w, h, radius);
  }

  /**
   * Draws the outline of a triangle.
   * @cpp gbts::drawTriangle($this, $args)
   */
  drawTriangle(x0: i16, y0: i16, x1: i16, y1: i16, x2: i16, y2: i16): void {
    this.drawLine(x0, y0, x1, y1);
    this.drawLine(x1, y1, x2, y2);
    this.drawLine(x2, y2, x0, y0);
  }

  /**
   * Fills a triangle.
   * @cpp gbts::fillTriangle($this, $args)
   */
  fillTriangle(x0: i16, y0: i16, x1: i16, y1: i16, x2: i16, y2: i16): void {
    shapes.filledTriangle(this.surface, [
      [x0, y0],
      [x1, y1],
      [x2, y2],
    ]);
  }

  /**
   * Draws the set bits of a bitmap: width, height, then rows padded to whole bytes, high bit first.
   * Keep the width a multiple of 8, as the library mistakes the last byte of other rows.
   * @cpp gbts::drawBitmap($this, $args)
   */
  drawBitmap(x: i8, y: i8, bitmap: ArrayLike<u8>): void;
  /**
   * Draws a bitmap with a square of `scale` pixels for each bit.
   * @cpp gbts::drawScaledBitmap($this, $args)
   */
  drawBitmap(x: i8, y: i8, bitmap: ArrayLike<u8>, scale: i8): void;
  /**
   * Draws a bitmap turned (`NOROT` to `ROTCW`), then flipped (`NOFLIP` to `FLIPVH`).
   * @cpp gbts::drawTurnedBitmap($this, $args)
   */
  drawBitmap(x: i8, y: i8, bitmap: ArrayLike<u8>, rotation: u8, flip: u8): void;
  drawBitmap(x: i8, y: i8, bitmap: ArrayLike<u8>, first?: number, flip?: u8): void {
    if (first === undefined) plainBitmap(this.surface, x, y, bitmap);
    else if (flip === undefined) scaledBitmap(this.surface, x, y, bitmap, first);
    else turnedBitmap(this.surface, x, y, bitmap, first, flip);
  }

  /**
   * Draws an image, and advances its animation.
   * @cpp gbts::drawImage($this, $args)
   */
  drawImage(x: i16, y: i16, image: Image): void;
  /**
   * Draws an image scaled to `w` by `h`. A negative size mirrors it in place.
   * @cpp gbts::drawScaledImage($this, $args)
   */
  drawImage(x: i16, y: i16, image: Image, w: i16, h: i16): void;
  /**
   * Draws the part of an image that starts at (sourceX, sourceY).
   * @cpp gbts::drawImagePart($this, $args)
   */
  drawImage(x: i16, y: i16, image: Image, sourceX: i16, sourceY: i16, w: i16, h: i16): void;
  /**
   * Draws the first frame of an image's data. This resets the pen and the text, as `clear` does.
   * @cpp gbts::drawImageData(gbts::drawImage, $this, $args)
   * @image data
   */
  drawImage(x: i16, y: i16, data: ArrayLike<u8> | ArrayLike<u16>): void;
  /**
   * Draws an image's data scaled, and resets the pen and the text.
   * @cpp gbts::drawImageData(gbts::drawScaledImage, $this, $args)
   * @image data
   */
  drawImage(x: i16, y: i16, data: ArrayLike<u8> | ArrayLike<u16>, w: i16, h: i16): void;
  /**
   * Draws a part of an image's data, and resets the pen and the text.
   * @cpp gbts::drawImageData(gbts::drawImagePart, $this, $args)
   * @image data
   */
  drawImage(
    x: i16,
    y: i16,
    data: ArrayLike<u8> | ArrayLike<u16>,
    sourceX: i16,
    sourceY: i16,
    w: i16,
    h: i16,
  ): void;
  drawImage(x: i16, y: i16, source: Image | ArrayLike<number>, ...rest: i16[]): void {
    const isImage = source instanceof Image;
    if (!isImage) resetPenAndText(inkOf(this.surface, WHITE));
    blit(this.surface, isImage ? source.sprite : new Sprite(source), [x, y, ...rest]);
  }
}

/** The eight lights on the console's back, as a picture of two columns and four rows. */
export class Lights extends Graphics {
  protected get surface(): Surface {
    return machine.lights;
  }
}

import { Sprite } from "./drawing/sprite.ts";
import type { i16, u16, u8 } from "./integers.ts";

/**
 * A picture with one or more frames. Make it at module level, and draw it with `drawImage`.
 * @cpp gbts::Sprite
 * @size 28
 */
export class Image {
  /** The emulator's side of the image, which a game cannot use. */
  readonly sprite: Sprite;

  /**
   * An image over a table of either kind:
   * - `u16`: width, height, frames, frameLoop, transparent colour (0 for none), 0, then RGB565 pixels.
   * - `u8`: width, height, frames (low byte, high byte), frameLoop, transparent index (255 for
   *   none), 1, then two palette indexes a byte, with each row padded to whole bytes.
   *
   * With a frameLoop of n, it moves on in every n-th game frame in which it is drawn; with 0, only
   * through `setFrame`.
   * @cpp $this.init($data)
   * @keeps data
   * @image data
   */
  constructor(data: ArrayLike<u8> | ArrayLike<u16>) {
    this.sprite = new Sprite(data);
  }

  /**
   * The frame on show, from 0.
   * @cpp $this.frame
   */
  get frame(): u16 {
    return this.sprite.frame;
  }

  /**
   * The number of frames.
   * @cpp $this.frames
   */
  get frames(): u16 {
    return this.sprite.frames;
  }

  /**
   * Shows that frame, or the last if there are fewer.
   * @cpp $this.setFrame($frame)
   */
  setFrame(frame: u16): void {
    this.sprite.setFrame(frame);
  }

  /**
   * The width in pixels.
   * @cpp $this.width
   * @reads
   */
  width(): i16 {
    return this.sprite.width;
  }

  /**
   * The height in pixels.
   * @cpp $this.height
   * @reads
   */
  height(): i16 {
    return this.sprite.height;
  }
}

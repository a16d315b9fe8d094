import { Fault } from "../../../common/fault.ts";
import { toI16 } from "../integers.ts";
import type { Surface } from "../machine.ts";
import { paint } from "./pen.ts";
import { OPAQUE } from "./sprite.ts";
import type { Sprite } from "./sprite.ts";

/** The library builds each scaled row on the stack, at two bytes a pixel. */
const WIDEST_SCALED = 512;
/** It counts the pixels of a row with transparency in one byte. */
const WIDEST_TRANSPARENT_ROW = 255;

/** What is left of a run of pixels, along one axis, after clipping. */
interface Span {
  start: number;
  skipped: number;
  length: number;
}

function clip(start: number, length: number, limit: number): Span {
  const skipped = Math.max(0, -start);
  return {
    start: start + skipped,
    skipped,
    length: Math.min(start + length, limit) - start - skipped,
  };
}

function isOutside(on: Surface, x: number, y: number, w: number, h: number): boolean {
  return x > on.width || y > on.height || x + w < 0 || y + h < 0;
}

function copy(
  on: Surface,
  across: Span,
  down: Span,
  sprite: Sprite,
  colorAt: (dx: number, dy: number) => number,
): void {
  const transparent = sprite.transparentInk(on);
  for (let row = 0; row < down.length; row++) {
    const start = (down.start + row) * on.width + across.start;
    for (let column = 0; column < across.length; column++) {
      const color = colorAt(across.skipped + column, down.skipped + row);
      if (color !== transparent) paint(on, start + column, color);
    }
  }
}

/** `numbers` are x and y, then a size to scale to, or a corner and a size to crop to. */
export function blit(on: Surface, sprite: Sprite, numbers: readonly number[]): void {
  const [x, y, ...rest] = numbers.map(toI16);
  sprite.animate();
  if (!sprite.showsOn(on)) return;
  if (rest.length === 2) scaled(on, sprite, x, y, rest[0], rest[1]);
  else if (rest.length === 4) cropped(on, sprite, x, y, rest);
  else cropped(on, sprite, x, y, [0, 0, sprite.width, sprite.height]);
}

function cropped(on: Surface, sprite: Sprite, x: number, y: number, crop: number[]): void {
  const [sourceX, sourceY, w, h] = crop;
  if (w === 0 || isOutside(on, x, y, sprite.width, sprite.height)) return;
  const across = clip(x, Math.min(w, sprite.width - sourceX), on.width);
  const down = clip(y, Math.min(h, sprite.height - sourceY), on.height);
  const wrong = (how: string): Fault =>
    new Fault(`a crop of ${w}x${h} from (${sourceX}, ${sourceY}), drawn at (${x}, ${y}), ${how}`);
  if (toI16(down.length) !== down.length) throw wrong("overflows the library's 16 bits");
  if (down.length <= 0 || across.length === 0) return;
  if (w < 0) throw wrong("has a negative width, which would overwrite memory");
  if (sourceX > sprite.width || sourceX + across.skipped < 0 || sourceY + down.skipped < 0) {
    throw wrong(`starts outside the image of ${sprite.width}x${sprite.height}`);
  }
  if (across.length < 0)
    throw wrong("lies past the left edge, which would overwrite memory: skip the call");
  copy(on, across, down, sprite, (dx, dy) => sprite.inkAt(on, sourceX + dx, sourceY + dy));
}

function scaled(on: Surface, sprite: Sprite, x: number, y: number, w: number, h: number): void {
  const [width, height] = [Math.abs(w), Math.abs(h)];
  if (w === 0 || h === 0 || isOutside(on, x, y, width, height)) return;
  if (w === sprite.width && h === sprite.height) return cropped(on, sprite, x, y, [0, 0, w, h]);
  // Once the library has clipped the left or the top, it forgets the opposite side.
  const across = clip(x, width, x < 0 ? Infinity : on.width);
  const down = clip(y, height, y < 0 ? Infinity : on.height);
  const wrong = (how: string): Fault =>
    new Fault(`an image scaled to ${w}x${h} at (${x}, ${y}) ${how}`);
  if (width > WIDEST_SCALED) throw wrong(`may overflow the stack: the widest is ${WIDEST_SCALED}`);
  if (toI16(height) !== height) throw wrong("overflows the library's 16 bits");
  if (down.length <= 0 || across.length <= 0) return;
  if (
    (down.start + down.length - 1) * on.width + across.start + across.length >
    on.width * on.height
  ) {
    throw wrong("overhangs two opposite edges, and would write past the framebuffer");
  }
  if (across.length > WIDEST_TRANSPARENT_ROW && sprite.transparentInk(on) !== OPAQUE) {
    throw wrong("overhangs both sides so far that it would hang the console");
  }
  copy(on, across, down, sprite, (dx, dy) =>
    sprite.inkAt(on, sourceOf(dx, sprite.width, w), sourceOf(dy, sprite.height, h)),
  );
}

/** A negative size mirrors the image. */
function sourceOf(offset: number, sourceSize: number, size: number): number {
  const source = Math.floor((offset * sourceSize) / Math.abs(size));
  return size < 0 ? sourceSize - 1 - source : source;
}

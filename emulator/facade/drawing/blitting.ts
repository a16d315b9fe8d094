// The twin of support/images/.
import { toI16 } from "../integers.ts";
import type { Surface } from "../machine.ts";
import { paint } from "./pen.ts";
import type { Sprite } from "./sprite.ts";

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

function copy(
  on: Surface,
  across: Span,
  down: Span,
  inkAt: (dx: number, dy: number) => number | undefined,
): void {
  for (let row = 0; row < down.length; row++) {
    const start = (down.start + row) * on.width + across.start;
    for (let column = 0; column < across.length; column++) {
      const ink = inkAt(across.skipped + column, down.skipped + row);
      if (ink !== undefined) paint(on, start + column, ink);
    }
  }
}

/** `numbers` are x and y, then a size to scale to, or a corner and a size to crop to. */
export function blit(on: Surface, sprite: Sprite, numbers: readonly number[]): void {
  const [x, y, ...rest] = numbers.map(toI16);
  const { width, height } = sprite;
  sprite.animate();
  const isWhole =
    rest.length === 0 || (rest.length === 2 && rest[0] === width && rest[1] === height);
  if (isWhole) copyFrame(on, sprite, sprite.frame, x, y, [0, 0, width, height]);
  else if (rest.length === 2) scaled(on, sprite, x, y, rest[0], rest[1]);
  else if (x + width >= 0 && y + height >= 0) copyFrame(on, sprite, sprite.frame, x, y, rest);
}

/** Draws a part of one frame, clipped to the image and to the surface. It does not animate. */
export function copyFrame(
  on: Surface,
  sprite: Sprite,
  frame: number,
  x: number,
  y: number,
  [sourceX, sourceY, w, h]: readonly number[],
): void {
  const columns = clip(sourceX, w, sprite.width);
  const rows = clip(sourceY, h, sprite.height);
  const across = clip(x + columns.skipped, columns.length, on.width);
  const down = clip(y + rows.skipped, rows.length, on.height);
  if (across.length <= 0 || down.length <= 0) return;
  const inkAt = sprite.inksOn(on, frame);
  copy(on, across, down, (dx, dy) => inkAt(columns.start + dx, rows.start + dy));
}

function scaled(on: Surface, sprite: Sprite, x: number, y: number, w: number, h: number): void {
  // Once the library has clipped the left or the top, it forgets the opposite side, and rows run on
  // into the next. Where that would pass the buffer's end, this clips instead.
  let across = clip(x, Math.abs(w), x < 0 ? Infinity : on.width);
  let down = clip(y, Math.abs(h), y < 0 ? Infinity : on.height);
  const end = (down.start + down.length - 1) * on.width + across.start + across.length;
  if (end > on.pixels.length * (on.indexed ? 4 : 1)) {
    across = clip(x, Math.abs(w), on.width);
    down = clip(y, Math.abs(h), on.height);
  }
  if (across.length <= 0 || down.length <= 0) return;
  const inkAt = sprite.inksOn(on, sprite.frame);
  copy(on, across, down, (dx, dy) =>
    inkAt(sourceOf(dx, sprite.width, w), sourceOf(dy, sprite.height, h)),
  );
}

/** A negative size mirrors the image. */
function sourceOf(offset: number, sourceSize: number, size: number): number {
  const source = Math.floor((offset * sourceSize) / Math.abs(size));
  return size < 0 ? sourceSize - 1 - source : source;
}

// What the grid shows while it runs: the whole world, or a part of it that may follow a pattern.

import type { i8, u8 } from "gamebuino-ts";
import { HEIGHT, WIDTH, wrapped } from "../engine/board.ts";
import { LARGEST_BOX, placeBox, refit, refitCost, type Box } from "../engine/box.ts";
import { firstBit, lastBit, stripAt } from "../engine/strips.ts";
import { clamp } from "../input.ts";
import { cells, isWide, world, wraps } from "../world/world.ts";
import type { Viewport } from "./cells.ts";

const CLOSEST = 8;
/** A followed pattern's box may pulse by this much before the view moves. */
const SLACK = 2;
const STRONGEST_HEADING = 8;

export interface Camera {
  /** 1 for the whole world. */
  magnification: u8;
  following: boolean;
  /** Which way the followed pattern has gone lately. */
  headingX: i8;
  headingY: i8;
}

export const camera: Camera = { magnification: 1, following: false, headingX: 0, headingY: 0 };

export const sight: Viewport = {
  left: 0,
  top: 0,
  columns: WIDTH,
  rows: HEIGHT,
  zoom: 1,
  screenTop: 0,
};

const followed: Box = { left: 0, top: 0, right: 0, bottom: 0 };

export function isZoomed(): boolean {
  return camera.magnification > 1;
}

export function pan(dx: number, dy: number): void {
  const { width, height } = world.size;
  const free = wraps() && isZoomed();
  const x = sight.left + dx;
  const y = sight.top + dy;
  sight.left = free ? wrapped(x, width) : clamp(x, 0, width - sight.columns);
  sight.top = free ? wrapped(y, height) : clamp(y, 0, height - sight.rows);
}

/** Keeps the middle of the view where it is. */
export function magnify(magnification: number): void {
  const { columns, rows } = sight;
  camera.magnification = magnification;
  sight.zoom = isWide() ? magnification >> 1 : magnification;
  sight.columns = Math.trunc(world.size.width / magnification);
  sight.rows = Math.trunc(world.size.height / magnification);
  if (!isZoomed()) camera.following = false;
  pan((columns - sight.columns) >> 1, (rows - sight.rows) >> 1);
}

export function nextMagnification(): void {
  magnify(sight.zoom < CLOSEST ? 2 * camera.magnification : 1);
}

/** Call it each frame: the world's size or its edges may have changed. */
export function fitCamera(): void {
  if (sight.columns * camera.magnification !== world.size.width) magnify(1);
  else if (isZoomed()) pan(0, 0);
}

/** Follows whatever lies nearest to the middle of the view. Returns about the cycles taken. */
export function pickFollowed(): number {
  const { width, height } = world.size;
  const middleX = wrapped(sight.left + (sight.columns >> 1), width);
  const middleY = wrapped(sight.top + (sight.rows >> 1), height);
  let nearest = width + height;
  let cost = 0;
  for (let k = 0; k >> 1 < Math.min(nearest, width); k++) {
    const x = middleX + ((k & 1) === 0 ? k >> 1 : ~(k >> 1));
    for (let top = middleY - height; top < middleY + height; top += 32) {
      const isAbove = top < middleY;
      if (Math.abs(top + (isAbove ? 31 : 0) - middleY) >= nearest) continue;
      const strip = stripAt(cells, world.size, wraps(), x, top);
      cost += 110;
      if (strip === 0) continue;
      const y = top + (isAbove ? lastBit(strip) : firstBit(strip));
      const distance = Math.abs(x - middleX) + Math.abs(y - middleY);
      if (distance >= nearest) continue;
      nearest = distance;
      const left = wrapped(x, width);
      placeBox(followed, left, wrapped(y, height), left, wrapped(y, height));
    }
    if (wraps() && k >= width) break;
  }
  camera.headingX = 0;
  camera.headingY = 0;
  return cost;
}

function steer(heading: number, move: number): number {
  return clamp(heading + clamp(move, -1, 1), -STRONGEST_HEADING, STRONGEST_HEADING);
}

/** How far a view must move to have a place, or the same one round the torus, near its middle. */
function moveTowards(place: number, first: number, count: number, length: number): number {
  const offset = place - first - (count >> 1);
  const nearer = wraps() ? wrapped(offset + (length >> 1), length) - (length >> 1) : offset;
  const slack = Math.min(SLACK, count >> 3);
  return nearer - clamp(nearer, -slack, slack);
}

/**
 * Call it after each generation. A box that outgrows its limit, as round a puffer, keeps the end
 * towards which it has been going. Returns about the cycles taken, or -1 if the pattern is gone.
 */
export function follow(): number {
  const { width, height } = world.size;
  const { left, top, right, bottom } = followed;
  if (!refit(followed, cells, world.size, wraps())) return -1;
  const excessX = followed.right - followed.left + 1 - LARGEST_BOX;
  const excessY = followed.bottom - followed.top + 1 - LARGEST_BOX;
  if (excessX < -6)
    camera.headingX = steer(camera.headingX, followed.left + followed.right - left - right);
  else if (excessX > 0 && camera.headingX > 0) followed.left += excessX;
  else if (excessX > 0) followed.right -= excessX;
  if (excessY < -6)
    camera.headingY = steer(camera.headingY, followed.top + followed.bottom - top - bottom);
  else if (excessY > 0 && camera.headingY > 0) followed.top += excessY;
  else if (excessY > 0) followed.bottom -= excessY;

  const x = (followed.left + followed.right) >> 1;
  const y = (followed.top + followed.bottom) >> 1;
  const dx = wrapped(x, width) - x;
  const dy = wrapped(y, height) - y;
  placeBox(
    followed,
    followed.left + dx,
    followed.top + dy,
    followed.right + dx,
    followed.bottom + dy,
  );
  pan(
    moveTowards(x + dx, sight.left, sight.columns, width),
    moveTowards(y + dy, sight.top, sight.rows, height),
  );
  return refitCost(followed, world.size) + 600;
}

// The library's shapes, quirks included. Each function narrows its arguments to 16 bits as its
// counterpart does, so a shape built from others wraps in the same places. The order of the
// pixels is the library's too, since it shows when a pen smears (see pen.ts).
import { Fault } from "../../../common/fault.ts";
import { toI16 } from "../integers.ts";
import { machine } from "../machine.ts";
import type { Surface } from "../machine.ts";
import { paint } from "./pen.ts";

const I16_MAX = 0x7fff;
const LARGEST_RADIUS = 16000;

/** Fills the part of a box that lies on the surface. It is no library call, and has no quirk. */
export function fillBox(
  on: Surface,
  x: number,
  y: number,
  w: number,
  h: number,
  ink: number,
): void {
  const left = Math.max(x, 0);
  const right = Math.min(x + w, on.width);
  const bottom = Math.min(y + h, on.height);
  for (let row = Math.max(y, 0); row < bottom; row++) {
    for (let column = left; column < right; column++) paint(on, row * on.width + column, ink);
  }
}

export function plot(on: Surface, x: number, y: number, ink: number = machine.pen): void {
  x = toI16(x);
  y = toI16(y);
  if (x >= 0 && x < on.width && y >= 0 && y < on.height) paint(on, y * on.width + x, ink);
}

export function horizontalLine(on: Surface, x: number, y: number, w: number): void {
  x = toI16(x);
  w = toI16(w);
  y = toI16(y);
  if (x + w <= 0 || x >= on.width || y < 0 || y >= on.height) return;
  if (on.indexed) line(on, x, y, x + w - 1, y);
  else if (w > 0) fillBox(on, x, y, w, 1, machine.pen);
  else if (w < 0) fillBox(on, x + w + 1, y, -w, 1, machine.pen);
  else fillBox(on, x - 1, y, 1 + (x & 1), 1, machine.pen);
}

export function verticalLine(on: Surface, x: number, y: number, h: number): void {
  h = toI16(h);
  const start = toI16(h < 0 ? y + h + 1 : y);
  const end = toI16(start + Math.abs(h) - 1);
  if (start === end) return line(on, x, start, x, end);
  const top = Math.min(start, end);
  const bottom = Math.max(start, end);
  requireSpan("y", top, bottom);
  fillBox(on, toI16(x), top, 1, bottom - top + 1, machine.pen);
}

export function line(on: Surface, x0: number, y0: number, x1: number, y1: number): void {
  [x0, y0, x1, y1] = [toI16(x0), toI16(y0), toI16(x1), toI16(y1)];
  const steep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
  // The line takes one pixel for each step along its longer axis, from the lower end.
  const [along0, across0, along1, across1] = steep ? [y0, x0, y1, x1] : [x0, y0, x1, y1];
  const first = Math.min(along0, along1);
  const last = Math.max(along0, along1);
  requireSpan(steep ? "y" : "x", first, last);
  const [from, to] = along0 <= along1 ? [across0, across1] : [across1, across0];
  const length = last - first;
  const visibleEnd = Math.min(last, steep ? on.height : on.width);
  for (let along = Math.max(first, 0); along <= visibleEnd; along++) {
    const moved = Math.ceil(
      ((along - first) * Math.abs(to - from) - (length >> 1)) / (length || 1),
    );
    const across = from + Math.sign(to - from) * moved;
    if (steep) plot(on, across, along);
    else plot(on, along, across);
  }
}

function requireSpan(axis: string, first: number, last: number): void {
  if (last - first <= I16_MAX) return;
  throw new Fault(`a shape from ${axis} = ${first} to ${last} overflows the library's 16 bits`);
}

export function rectangle(on: Surface, x: number, y: number, w: number, h: number): void {
  horizontalLine(on, x, y, w);
  horizontalLine(on, x, y + h - 1, w);
  verticalLine(on, x, y, h);
  verticalLine(on, x + w - 1, y, h);
}

export function filledRectangle(on: Surface, x: number, y: number, w: number, h: number): void {
  x = toI16(x);
  w = toI16(w);
  if (w <= 0) return;
  // The first column is drawn even off the surface, since its height alone may overflow.
  verticalLine(on, x, y, h);
  const right = Math.min(x + w, on.width);
  for (let column = Math.max(x + 1, 0); column < right; column++) verticalLine(on, column, y, h);
}

/** Visits a quarter circle's points, without the two on the axes. */
function forEachOnArc(radius: number, visit: Visit): void {
  forEachOnOctant(radius, (near, far) => {
    visit(near, far);
    visit(far, near);
  });
}

type Visit = (dx: number, dy: number) => void;

function forEachOnOctant(radius: number, visit: Visit): void {
  const r = toI16(radius);
  if (r > LARGEST_RADIUS) throw new Fault(`a radius of ${r} overflows the library's 16 bits`);
  for (let near = 0, far = r; near < far;) {
    near++;
    if (near * near + far * far - far >= r * r) far--;
    visit(near, far);
  }
}

export function circle(on: Surface, x: number, y: number, r: number): void {
  plot(on, x, y + r);
  plot(on, x, y - r);
  plot(on, x + r, y);
  plot(on, x - r, y);
  forEachOnArc(r, (dx, dy) => {
    plot(on, x + dx, y + dy);
    plot(on, x - dx, y + dy);
    plot(on, x + dx, y - dy);
    plot(on, x - dx, y - dy);
  });
}

export function filledCircle(on: Surface, x: number, y: number, r: number): void {
  verticalLine(on, x, y - r, 2 * r + 1);
  forEachOnOctant(r, (near, far) => {
    for (const side of [1, -1]) {
      verticalLine(on, x + side * near, y - far, 2 * far + 1);
      verticalLine(on, x + side * far, y - near, 2 * near + 1);
    }
  });
}

export function roundRectangle(
  on: Surface,
  x: number,
  y: number,
  w: number,
  h: number,
  r: number,
): void {
  horizontalLine(on, x + r, y, w - 2 * r);
  horizontalLine(on, x + r, y + h - 1, w - 2 * r);
  verticalLine(on, x, y + r, h - 2 * r);
  verticalLine(on, x + w - 1, y + r, h - 2 * r);
  const [left, top, right, bottom] = [x + r, y + r, x + w - r - 1, y + h - r - 1];
  forEachOnArc(r, (dx, dy) => plot(on, left - dy, top - dx));
  forEachOnArc(r, (dx, dy) => plot(on, right + dx, top - dy));
  forEachOnArc(r, (dx, dy) => plot(on, right + dx, bottom + dy));
  forEachOnArc(r, (dx, dy) => plot(on, left - dy, bottom + dx));
}

export function filledRoundRectangle(
  on: Surface,
  x: number,
  y: number,
  w: number,
  h: number,
  r: number,
): void {
  filledRectangle(on, x + r, y, w - 2 * r, h);
  for (const [centre, side] of [
    [x + w - r - 1, 1],
    [x + r, -1],
  ]) {
    forEachOnArc(r, (dx, dy) => verticalLine(on, centre + side * dx, y + r - dy, h + 2 * (dy - r)));
  }
}

type Point = readonly [x: number, y: number];

export function filledTriangle(on: Surface, points: readonly Point[]): void {
  const [top, middle, bottom] = points
    .map(([x, y]): Point => [toI16(x), toI16(y)])
    .sort((a, b) => a[1] - b[1]);
  const left = Math.min(top[0], middle[0], bottom[0]);
  const right = Math.max(top[0], middle[0], bottom[0]);
  requireSpan("x", left, right + 1);
  if (top[1] === bottom[1]) return horizontalLine(on, left, top[1], right - left + 1);
  requireSpan("y", top[1], bottom[1]);
  const hasFlatBottom = middle[1] === bottom[1];
  for (let y = Math.max(top[1], 0); y <= Math.min(bottom[1], on.height); y++) {
    const long = edgeAt(top, bottom, y);
    const short =
      y < middle[1] || hasFlatBottom ? edgeAt(top, middle, y) : edgeAt(middle, bottom, y);
    horizontalLine(on, Math.min(long, short), y, Math.abs(long - short) + 1);
  }
}

function edgeAt([x0, y0]: Point, [x1, y1]: Point, y: number): number {
  return x0 + Math.trunc(((x1 - x0) * (y - y0)) / (y1 - y0));
}

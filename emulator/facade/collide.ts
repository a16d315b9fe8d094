import { toI16, toU16 } from "./integers.ts";
import type { i16, u16 } from "./integers.ts";

export class Collide {
  /**
   * Whether two rectangles overlap. Touching is not enough.
   * @cpp $this.rectRect($args)
   * @pure
   */
  rectRect(x1: i16, y1: i16, w1: i16, h1: i16, x2: i16, y2: i16, w2: i16, h2: i16): boolean {
    return (
      overlap(toI16(x1), toI16(w1), toI16(x2), toI16(w2)) &&
      overlap(toI16(y1), toI16(h1), toI16(y2), toI16(h2))
    );
  }

  /**
   * Whether a point lies in a rectangle. A rectangle with a negative `x` or `y` never matches.
   * @cpp $this.pointRect($args)
   * @pure
   */
  pointRect(pointX: i16, pointY: i16, x: u16, y: u16, w: u16, h: u16): boolean {
    return within(toI16(pointX), toU16(x), toU16(w)) && within(toI16(pointY), toU16(y), toU16(h));
  }

  /**
   * Whether two circles overlap. Touching is not enough.
   * @cpp $this.circleCircle($args)
   * @pure
   */
  circleCircle(x1: i16, y1: i16, r1: i16, x2: i16, y2: i16, r2: i16): boolean {
    return nearer(toI16(x1) - toI16(x2), toI16(y1) - toI16(y2), radius(r1) + radius(r2));
  }

  /**
   * Whether a point lies inside a circle, and not on its edge.
   * @cpp $this.pointCircle($args)
   * @pure
   */
  pointCircle(pointX: i16, pointY: i16, x: i16, y: i16, r: i16): boolean {
    return this.circleCircle(pointX, pointY, 0, x, y, r);
  }
}

function overlap(start1: number, size1: number, start2: number, size2: number): boolean {
  return start1 < start2 + size2 && start2 < start1 + size1;
}

function within(point: number, start: number, size: number): boolean {
  return point >= start && point < start + size;
}

function radius(value: number): number {
  return toI16(Math.abs(toI16(value)));
}

/** The library's squares wrap at 32 bits. */
function nearer(dx: number, dy: number, distance: number): boolean {
  return ((dx * dx + dy * dy) | 0) < ((distance * distance) | 0);
}

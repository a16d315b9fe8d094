// Catagolue's name for a still life, an oscillator or a spaceship.

import { Refusal } from "../../../common/user-error.ts";
import { STRIP_HEIGHT } from "../formats/apgcode.ts";
import { shapeOfRows } from "../formats/cell-collector.ts";
import { gridRows, turned, type Pattern } from "../pattern.ts";
import type { Point } from "../world.ts";
import { observe } from "./behaviour.ts";
import { Plane, pointOf } from "./plane.ts";

const LETTERS = { "still life": "s", oscillator: "p", spaceship: "q" };
const LONGEST_GAP = 39;

export function apgcodeOf(placed: Pattern): string {
  if (placed.cells.length === 0) return "xs0_0";
  const pattern = placed.edges === "torus" ? joinedAtSeams(placed) : placed;
  const { kind, period = 1 } = observe(pattern);
  if (kind !== "still life" && kind !== "oscillator" && kind !== "spaceship") {
    throw new Refusal(
      "The pattern has no apgcode: on an open plane it is not a still life, an oscillator or a spaceship. `gblife census` names what it leaves.",
    );
  }
  const plane = Plane.of(pattern);
  const prefix = `x${LETTERS[kind]}${kind === "still life" ? plane.cells.length : period}_`;
  const spellings = Array.from({ length: period }, () => {
    plane.step();
    return orientations(plane.cells.map(pointOf)).map(spelling);
  }).flat();
  return prefix + spellings.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))[0];
}

/** Rolls the torus, down and then across, until its widest empty band lies at the seam. */
function joinedAtSeams(pattern: Pattern): Pattern {
  const rolled = (rows: string[]): string[] => {
    const bands = rows.map((row) => (row.includes("O") ? "O" : ".")).join("");
    const gaps = [...bands.repeat(2).matchAll(/\.+/g)].sort((a, b) => b[0].length - a[0].length);
    const start = (gaps[0]?.index ?? 0) % rows.length;
    return [...rows.slice(start), ...rows.slice(0, start)];
  };
  return {
    rule: pattern.rule,
    cells: shapeOfRows(rolled(turned(rolled(gridRows(pattern))))).cells,
  };
}

function orientations(points: Point[]): Point[][] {
  return [1, -1].flatMap((sx) =>
    [1, -1].flatMap((sy) => [
      points.map(([x, y]): Point => [sx * x, sy * y]),
      points.map(([x, y]): Point => [sy * y, sx * x]),
    ]),
  );
}

function spelling(points: Point[]): string {
  const [left, top] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
  const strips: number[][] = [];
  for (const [x, y] of points) {
    const columns = (strips[Math.floor((y - top) / STRIP_HEIGHT)] ??= []);
    columns[x - left] |= 1 << ((y - top) % STRIP_HEIGHT);
  }
  return Array.from(strips, (columns = []) =>
    Array.from(columns, (column = 0) => column.toString(32))
      .join("")
      .replace(new RegExp(`0{2,${LONGEST_GAP}}`, "g"), ({ length }) =>
        length < 4 ? "wx"[length - 2] : `y${(length - 4).toString(36)}`,
      ),
  ).join("z");
}

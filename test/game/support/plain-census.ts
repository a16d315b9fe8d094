// A census by the plainest means, which shares no code with the game's: it keeps every board, and
// finds objects by following which cells act on which.

import { shapeOfRows } from "../../../game/tools/formats/cell-collector.ts";
import { drawRows, gridRows, liveCells } from "../../../game/tools/pattern.ts";
import { apgcodeOf } from "../../../game/tools/study/apgcode.ts";

/** Twice the period of any object that a soup is likely to leave. */
const WATCHED_GENERATIONS = 60;

const neighbourLists = new Map();

/** For each cell, numbered row by row. */
function neighboursIn({ width, height }, edges): number[][] {
  const key = `${width} ${edges}`;
  const around = (_, cell) =>
    [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => [(cell % width) + dx, Math.floor(cell / width) + dy]))
      .filter(([x, y]) => edges === "torus" || (x >= 0 && x < width && y >= 0 && y < height))
      .map(([x, y]) => ((y + height) % height) * width + ((x + width) % width))
      .filter((other) => other !== cell);
  if (!neighbourLists.has(key))
    neighbourLists.set(key, Array.from({ length: width * height }, around));
  return neighbourLists.get(key);
}

function run(start: number[], { birth, survival }, neighbours: number[][]) {
  const [counts, alive] = [new Uint8Array(neighbours.length), new Uint8Array(neighbours.length)];
  const seen = new Map<string, number>();
  const boards: Uint16Array[] = [];
  for (let board = Uint16Array.from(start); ;) {
    const key = Buffer.from(board.buffer).toString("latin1");
    if (seen.has(key)) return { settledAt: seen.get(key)!, cycle: boards.slice(seen.get(key)) };
    seen.set(key, boards.push(board) - 1);
    const candidates = [...board];
    for (const cell of board) alive[cell] = 1;
    for (const cell of board) {
      for (const other of neighbours[cell])
        if (counts[other]++ === 0 && !alive[other]) candidates.push(other);
    }
    const next = candidates.filter(
      (cell) => ((alive[cell] ? survival : birth) >> counts[cell]) & 1,
    );
    for (const cell of candidates) counts[cell] = alive[cell] = 0;
    board = Uint16Array.from(next).sort();
  }
}

/**
 * The cells of the cycle's first board, by object. Cells belong together if they touch, if they
 * give birth together, or if some keep the others from giving birth.
 */
function objectsOf(cycle: Uint16Array[], { birth }, neighbours: number[][]): number[][] {
  const parents = new Map<number, number>();
  const idOf = (time, cell) => (time % cycle.length) * neighbours.length + cell;
  const rootOf = (id) => {
    while (parents.has(id)) id = parents.get(id);
    return id;
  };
  const join = (ids) => {
    const [first, ...others] = [...new Set<number>(ids.map(rootOf))].sort((a, b) => a - b);
    for (const other of others) parents.set(other, first);
    return others.length > 0;
  };
  const crowds: number[][] = [];
  for (let time = 0; time < Math.min(cycle.length, WATCHED_GENERATIONS); time++) {
    const [now, next] = [time, time + 1].map((at) => new Set(cycle[at % cycle.length]));
    for (const cell of new Set([...now].flatMap((each) => [each, ...neighbours[each]]))) {
      const around = [cell, ...neighbours[cell]]
        .filter((each) => now.has(each))
        .map((each) => idOf(time, each));
      if (next.has(cell)) join([...around, idOf(time + 1, cell)]);
      else if (now.has(cell)) join(around);
      else crowds.push(around);
    }
  }
  const wouldGiveBirth = (ids) => {
    const roots = ids.map(rootOf);
    return roots.some((root) => (birth >> roots.filter((each) => each === root).length) & 1);
  };
  while (crowds.filter((ids) => wouldGiveBirth(ids) && join(ids)).length > 0);
  const objects = new Map<number, number[]>();
  for (const cell of cycle[0])
    objects.set(rootOf(cell), [...(objects.get(rootOf(cell)) ?? []), cell]);
  return [...objects.values()];
}

const codes = new Map();

/** Nothing for cells that do not repeat on an open plane. */
function codeOf(object: number[], { world: { width, height }, rule, edges }) {
  const offset = (place, first, length) =>
    edges === "torus" ? ((place - first + 1.5 * length) % length) - length / 2 : place - first;
  const points = object.map((cell) => [
    offset(cell % width, object[0] % width, width),
    offset(Math.floor(cell / width), Math.floor(object[0] / width), height),
  ]);
  const key = JSON.stringify([rule, points]);
  if (!codes.has(key)) {
    const places = new Set(points.map(String));
    const { cells } = shapeOfRows(
      drawRows([128, 128], (x, y) => places.has(`${x - 64},${y - 64}`)),
    );
    try {
      codes.set(key, apgcodeOf({ cells, rule }));
    } catch {
      codes.set(key, undefined);
    }
  }
  return codes.get(key);
}

export function plainCensus(pattern) {
  const neighbours = neighboursIn(pattern.world, pattern.edges);
  const start = liveCells(gridRows(pattern)).map(([x, y]) => y * pattern.world.width + x);
  const { settledAt, cycle } = run(start, pattern.rule, neighbours);
  const census = { settledAt, period: cycle.length, objects: {}, unnamedCells: 0 };
  for (const object of objectsOf(cycle, pattern.rule, neighbours)) {
    const code = codeOf(object, pattern);
    if (code) census.objects[code] = (census.objects[code] ?? 0) + 1;
    else census.unnamedCells += object.length;
  }
  return census;
}

import type { Pattern } from "../pattern.ts";
import type { Warn } from "../pattern-error.ts";
import { parseRule } from "../rule-text.ts";
import { worldOfSize } from "../world.ts";
import { CellCollector, shapeOfRows, type Shape } from "./cell-collector.ts";
import { findDrawing, requireRow, ROW } from "./drawing.ts";
import { credits, SEVERAL_PATTERNS, tagged, type Format, type Line } from "./format.ts";
import { forEachRun } from "./rle-runs.ts";
import { holdsPattern } from "./several.ts";

const RULE_NOTE = /^rule\s*[:=]\s*/i;

/** Any other mark is a live cell only where the drawing has no second one. */
const ROW_SHAPES = [ROW, /^[.xX]*$/, /^[.#]*$/, /^[.@]*$/, /^[.■█]*$/];

/** dblife counts runs of two or more, and leaves out the dead cells that end a row. */
const COUNTED_ROW = /^(?!.*(?<!\d)(?:0|1\D))(?:\.|[\d.O*]*[O*])?$/;
/** It starts by moving its cursor to the pattern's corner. */
const CURSOR_MOVES = /^(?:\d{0,9}[hjkl]){0,2}@!?$/;

const filledRows = (lines: Line[]): Line[] =>
  findDrawing(lines).rows.filter(({ text }) => text !== "");

const countOf = (rows: Line[], shape: RegExp): number =>
  rows.filter(({ text }) => shape.test(text)).length;

function usualShape(rows: Line[]): RegExp {
  return ROW_SHAPES.find((shape) => countOf(rows, shape) === rows.length) ?? ROW;
}

export const plaintext: Format = {
  name: "cells",
  recognises(lines) {
    const rows = filledRows(lines);
    const hasName = lines.some(({ text }) => /^!\s*name\s*:/i.test(text));
    const shape = usualShape(rows);
    // One x or # alone is no drawing.
    if (shape !== ROW) return hasName || rows.length > 1 || rows[0].text.includes(".");
    return rows.length > 0 && (hasName || countOf(rows, ROW) * 2 >= rows.length);
  },
  read: (lines, warn) => readDrawing(lines, warn, readRows),
};

const withoutMoves = (lines: Line[]): Line[] =>
  lines.filter(({ text }) => !CURSOR_MOVES.test(text));

export const dblife: Format = {
  name: "dblife",
  recognises(lines) {
    const moveless = withoutMoves(lines);
    const rows = filledRows(moveless);
    const hasMoves = lines.some(({ text }) => text !== "@" && CURSOR_MOVES.test(text));
    return (
      (hasMoves ? rows.length > 0 : countOf(rows, /\d/) > 0) &&
      countOf(rows, COUNTED_ROW) === rows.length
    );
  },
  read: (lines, warn) => readDrawing(withoutMoves(lines), warn, readCountedRows),
};

function readDrawing(
  lines: Line[],
  warn: Warn,
  readCells: (rows: Line[], warn: Warn) => Shape,
): Pattern {
  const { rows, interruption, own } = findDrawing(lines);
  const notes = tagged(own, /^!|^#[CD]/);
  const ruleText = notes.find((note) => RULE_NOTE.test(note))?.replace(RULE_NOTE, "");
  const laws = parseRule(ruleText || undefined, warn);
  const { cells, corner } = readCells(rows, warn);
  const lastRow = rows.at(-1)!.number;
  if (own !== lines || holdsPattern(lines.filter(({ number }) => number > lastRow)))
    warn(SEVERAL_PATTERNS);
  if (interruption) {
    warn(
      `The rows on both sides of line ${interruption.number} were read as one pattern. If they are several, keep only one.`,
    );
  }
  const drawn = rows.slice(0, rows.findLastIndex(({ text }) => text !== "") + 1);
  const isEven = drawn.every(({ text }) => text.length === drawn[0].text.length);
  const box = isEven ? worldOfSize(drawn[0].text.length, drawn.length) : undefined;
  const world = laws.world ?? box;
  const { name, ...rest } = credits(notes.filter((note) => !RULE_NOTE.test(note)));
  return {
    rule: laws.rule,
    cells,
    name: name ?? tagged(own, /^#N/)[0],
    ...rest,
    world,
    edges: laws.edges,
    position: box && box === world ? corner : undefined,
  };
}

function readRows(rows: Line[], warn: Warn): Shape {
  const filled = rows.filter(({ text }) => text !== "");
  const shape = usualShape(filled);
  const texts = rows.map((row) => requireRow(row, shape));
  const indents = new Set(filled.map(({ indent }) => indent));
  if (indents.size > 1 && !texts.some((row) => row.includes("."))) {
    warn("Blanks before a row were ignored. If they are dead cells, write them as dots.");
  }
  return shapeOfRows(texts);
}

function readCountedRows(rows: Line[]): Shape {
  const collector = new CellCollector();
  rows.forEach((row, y) => {
    let x = 0;
    forEachRun([row], "", (count, symbol) => {
      if (symbol !== ".") collector.add(x, y, count);
      x += count;
    });
  });
  return collector.shape();
}

import { GRID_HEIGHT, GRID_WIDTH, type Pattern, type Point } from "../pattern.ts";
import type { Warn } from "../pattern-error.ts";
import { CONWAY, parseRule, type World } from "../rule-text.ts";
import { tagged, type Format, type Line } from "./format.ts";
import { readBody } from "./rle-body.ts";
import { splitAtBody, splitAtHeader, type RleParts } from "./rle-header.ts";

function rleFormat(split: (lines: Line[]) => RleParts | undefined): Format {
  return {
    name: "rle",
    recognises: (lines) => split(lines) !== undefined,
    read: (lines, warn) => readRle(split(lines)!, warn),
  };
}

export const rle = rleFormat(splitAtHeader);
export const rleWithoutHeader = rleFormat(splitAtBody);

function readRle(parts: RleParts, warn: Warn): Pattern {
  const { above } = parts;
  // #r is an old place for the rule, and #R a position, but people mix them up.
  const ruleText = parts.rule ?? tagged(above, /^#r\s/i).find((text) => !/^[-+\d\s,]*$/.test(text));
  const world: World = ruleText ? parseRule(ruleText, warn) : { rule: CONWAY };
  const { cells, corner } = readBody(parts, world.marked ?? false, warn);
  const origin = originOnGrid(parts, world);
  return {
    rule: world.rule,
    cells,
    name: tagged(above, /^#N/)[0],
    author: tagged(above, /^#O/)[0],
    comments: tagged(above, /^#(?!CXRLE)[CcD]/),
    edges: world.edges,
    position: origin && [origin[0] + corner[0], origin[1] + corner[1]],
  };
}

/** Where Golly puts the body's first cell. On an open plane, a place means nothing here. */
function originOnGrid({ above, width = 0, height = 0 }: RleParts, world: World): Point | undefined {
  if (!world.edges) return width === GRID_WIDTH && height === GRID_HEIGHT ? [0, 0] : undefined;
  const stated = /Pos\s*=\s*(-?\d+)\s*,\s*(-?\d+)/i.exec(tagged(above, /^#CXRLE/i).join(" "));
  if (stated) return [GRID_WIDTH / 2 + Number(stated[1]), GRID_HEIGHT / 2 + Number(stated[2])];
  if (width <= 0 || height <= 0 || width > GRID_WIDTH || height > GRID_HEIGHT) return [0, 0];
  return [GRID_WIDTH / 2 - (width >> 1), GRID_HEIGHT / 2 - (height >> 1)];
}

import { sizeOf, type Pattern } from "../pattern.ts";
import type { Warn } from "../pattern-error.ts";
import { parseRule } from "../rule-text.ts";
import { fromGolly, holds, worldOfSize, type Point, type World } from "../world.ts";
import { tagged, type Format, type Line } from "./format.ts";
import { readBody } from "./rle-body.ts";
import { splitAtHeader, type RleParts } from "./rle-header.ts";
import { splitAtBody } from "./rle-headless.ts";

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
  const laws = parseRule(ruleText, warn);
  const { cells, corner } = readBody(parts, laws.markings, warn);
  // On an open plane a place means nothing here, unless the box is that of a whole world.
  const box = worldOfSize(parts.width, parts.height);
  const world = laws.world ?? (box && holds(box, sizeOf(cells)) ? box : undefined);
  const [left, top] = laws.world ? originIn(laws.world, parts) : [0, 0];
  return {
    rule: laws.rule,
    cells,
    name: tagged(above, /^#N/)[0],
    author: tagged(above, /^#O/)[0],
    comments: tagged(above, /^#(?!CXRLE)[CcD]/),
    world,
    edges: laws.edges,
    position: world && [left + corner[0], top + corner[1]],
  };
}

/** Where Golly puts the body's first cell. */
function originIn(world: World, { above, width = 0, height = 0 }: RleParts): Point {
  const stated = /Pos\s*=\s*(-?\d+)\s*,\s*(-?\d+)/i.exec(tagged(above, /^#CXRLE/i).join(" "));
  if (stated) return fromGolly(world, [Number(stated[1]), Number(stated[2])]);
  if (width <= 0 || height <= 0 || !holds(world, [width, height])) return [0, 0];
  return fromGolly(world, [-(width >> 1), -(height >> 1)]);
}

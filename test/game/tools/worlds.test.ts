import { expect, test } from "vitest";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { writeBoard, writeJson, writeRle } from "../../../game/tools/formats/write.ts";
import { positionOf, worldOf } from "../../../game/tools/pattern.ts";
import { SMALL_WORLD, WIDE_WORLD } from "../../../game/tools/world.ts";
import { GLIDER_RUNS as RUNS } from "./support.ts";

/** Two cells that span that size. */
const span = (width, height) => `#Life 1.06\n0 0\n${width - 1} ${height - 1}`;
const placed = (suffix) => `#CXRLE Pos=-40,-30\nx = 3, y = 3, rule = B3/S23${suffix}\n${RUNS}`;
const placeOf = (pattern) => [worldOf(pattern).name, positionOf(pattern)];

test.for([
  [span(80, 64), {}, "80x64", [0, 0]],
  [span(81, 64), {}, "160x128", [39, 32]],
  [span(80, 65), {}, "160x128", [40, 31]],
  [span(160, 128), {}, "160x128", [0, 0]],
  [span(64, 80), { turn: true }, "80x64", [0, 0]],
  [span(128, 160), { turn: true }, "160x128", [0, 0]],
  [span(64, 80), { turn: "if-needed" }, "160x128", [48, 24]],
  [RUNS, { world: WIDE_WORLD }, "160x128", [78, 62]],
  [placed(":T160,128"), {}, "160x128", [40, 34]],
  [placed(":p160,128"), { world: SMALL_WORLD }, "80x64", [0, 2]],
  [placed(":T80,64"), { world: WIDE_WORLD }, "160x128", [40, 34]],
  [`x = 160, y = 128\n${RUNS}`, {}, "160x128", [0, 0]],
  ["x = 80, y = 64\no80bo!", {}, "160x128", [39, 63]],
  ["#MCell\n#BOARD 160x128\n#WRAP 1\n#L A", {}, "160x128", [79, 63]],
])("%j with %j goes in %s at %j", ([text, options, ...place]) => {
  const { pattern, warnings } = readPattern(text, options);
  expect([placeOf(pattern), warnings]).toEqual([place, []]);
  for (const write of [writeRle, writeJson, writeBoard])
    expect(placeOf(readPattern(write(pattern)).pattern)).toEqual(place);
});

test.for([
  [span(161, 1), {}, /161x1, and the wide world is 160x128. Use a smaller/],
  [span(129, 129), {}, /129x129.*Use a smaller/],
  [span(1, 129), {}, /1x129.*fits turned by 90 degrees, with --turn/],
  [span(129, 1), { turn: true }, /1x129.*fits without --turn/],
  [span(31, 79), { world: SMALL_WORLD }, /31x79, and its world is 80x64.*--turn/],
  [span(81, 1), { world: SMALL_WORLD }, /81x1.*--world 160x128\.$/],
  ["x = 0, y = 0, rule = B3/S23:T80,64\no80bo!", {}, /82x1.*--world 160x128\.$/],
])("%j with %j is refused, with a remedy", ([text, options, message]) => {
  expect(() => readPattern(text, options)).toThrow(message);
});

test("a turn is clockwise, and one that was not asked for is told", () => {
  expect(readPattern("3o$o!", { turn: true }).pattern.cells).toEqual(["OO", ".O", ".O"]);
  const { pattern, warnings } = readPattern(span(1, 129), { turn: "if-needed" });
  expect([pattern.cells.length, warnings]).toEqual([1, [expect.stringContaining("turned")]]);
});

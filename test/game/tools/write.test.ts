import fc from "fast-check";
import { expect, test } from "vitest";
import { advance } from "../../../game/tools/advance.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import {
  writeBoard,
  writeJson,
  writePlaintext,
  writeRle,
} from "../../../game/tools/formats/write.ts";
import { formatRule } from "../../../game/tools/rule-text.ts";
import { patternOf, sceneOf } from "../../../game/tools/scene.ts";
import { needs } from "../../support/tools.ts";
import { golly } from "./golly.ts";
import { anyBoard, GLIDER, ruleOf } from "./support.ts";

const glider = { cells: GLIDER, rule: ruleOf("Life") };
const back = (text) => readPattern(text).pattern;

test("RLE has Golly's layout", () => {
  expect(writeRle({ ...glider, name: "G", author: "Guy", edges: "walls", position: [2, 3] })).toBe(
    "#CXRLE Pos=-38,-29\n#N G\n#O Guy\nx = 3, y = 3, rule = B3/S23:P80,64\nbo$2bo$3o!\n",
  );
  expect(writeRle({ ...glider, cells: [] })).toBe("x = 0, y = 0, rule = B3/S23\n!\n");
});

test("any board comes back from each format", () => {
  const property = fc.property(anyBoard, (board) => {
    const { cells, rule, edges, position } = board;
    const rle = writeRle(board);
    expect(rle).not.toMatch(/.{71}|\d\n[\dbo$]+!?$/);
    expect(back(rle)).toMatchObject(board);
    expect(back(writeJson(board))).toMatchObject(board);
    expect(back(writePlaintext(board, () => {}))).toMatchObject({ cells, rule, edges });
    expect(back(writeRle(back(writeBoard(board))))).toMatchObject({
      cells,
      position,
      edges: undefined,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("plaintext warns of what other programs would lose", () => {
  const warningsFor = (pattern) => {
    const warnings = [];
    writePlaintext(pattern, (message) => warnings.push(message));
    return warnings.join();
  };
  expect(warningsFor(glider)).toBe("");
  expect(warningsFor({ ...glider, rule: ruleOf("HighLife") })).toContain("B36/S23");
  expect(warningsFor({ ...glider, position: [1, 1] })).toContain("position");
  expect(back(writePlaintext({ ...glider, cells: [] }, () => {})).cells).toEqual([]);
});

test.for([
  ["a\nx = 1, y = 1, rule = B2/S\no!", "a x = 1, y = 1, rule = B2/S o!"],
  ["a\u2028OOO\r\x1B[2J\u202E", "a OOO [2J"],
  ["``` [code]3o![/code] <pre>", "``` [code]3o![/code] <pre>"],
  ["Rule: B2/S", "Rule: B2/S"],
  ['"cells" \\ xs4_33 [M2]', '"cells" \\ xs4_33 [M2]'],
])("the name %j stays a name", ([name, cleaned]) => {
  for (const write of [
    writeRle,
    (pattern) => writePlaintext(pattern, () => {}),
    (pattern) => writeJson(pattern),
  ]) {
    expect(back(write({ ...glider, name, comments: [name] }))).toMatchObject({
      ...glider,
      name: cleaned,
    });
  }
});

test("bgolly reads our RLE with cells, rule, edges and position intact, and runs it alike", (context) => {
  needs(context, "bgolly");
  for (const board of fc
    .sample(anyBoard, { seed: 2, numRuns: 25 })
    .filter(({ edges }) => edges !== "absorbing")) {
    const saved = golly(writeRle(board), 0);
    expect(saved).toContain(
      `#R ${formatRule(board.rule)}:${board.edges === "torus" ? "T" : "P"}${board.world.width},${board.world.height}\n`,
    );
    expect(back(saved)).toMatchObject(board);
    const scene = sceneOf(board);
    advance(scene, 30);
    expect(back(golly(writeRle(board), 30))).toMatchObject(patternOf(scene));
  }
});

test.for(["x = 3, y = 3", "x = 8, y = 5", "x = 80, y = 64", "x = 0, y = 0", "x = 90, y = 3"])(
  "with no position, %s is placed as bgolly places it",
  (size, context) => {
    needs(context, "bgolly");
    const rle = `${size}, rule = B3/S23:P80,64\nbo$2bo$3o!\n`;
    expect(back(rle).position).toHaveLength(2);
    expect(back(rle).position).toEqual(back(golly(rle, 0)).position);
  },
);

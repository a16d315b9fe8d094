import { beforeEach, expect, test } from "vitest";
import { unifiedDiff } from "../../../cli/diff/unified-diff.ts";
import { gameOf } from "../../codegen/sketch/support.ts";

const GAME = `
const TABLE = [
  1001,
  2,
];
const OUTSIDE = 1002;
class Ball {
  inStruct = 0;
  move(by: number): void {
    this.inStruct += by + 1003;
  }
}
const ball = new Ball();
/** @hot */
export function loop(): void {
  if (ball.inStruct > OUTSIDE) {
    ball.move(TABLE[ball.inStruct & 1]);
    ball.move(1004);
  }
}`;

let ino, definitions;
beforeEach(() => {
  if (!ino) ({ ino, definitions } = gameOf(GAME).sketch);
});

const diff = (from, to, isColoured = false) =>
  unifiedDiff(
    { label: "old", text: ino.replace(from, to) },
    { label: "new", text: ino },
    definitions,
    isColoured,
  );
const headingOf = (text) => /^@@ [^@]+ @@ ?(.*)$/m.exec(text)[1];

test.for([
  ["1001", /^static const .* TABLE\[2\]$/],
  ["1002", /^$/],
  ["inStruct;", /^struct Ball$/],
  ["1003", /^void Ball::move\(int32_t by\)$/],
  ["1004", /^static void loop\(\)$/],
  ["gbts::nextFrame", /^void loop\(\)$/],
])("a change of %s is headed by %s", ([word, heading]) => {
  expect(headingOf(diff(word, "old"))).toMatch(heading);
});

test("a removed line is headed by the function that it was in, and by no neighbour", () => {
  expect(headingOf(diff("1004);", "1004);\n    gone();"))).toBe("static void loop()");
  expect(headingOf(diff("struct Ball {", "int gone;\nstruct Ball {"))).toBe("");
});

test("colours are added only when asked for", () => {
  expect(diff("1004", "old")).not.toContain("\x1b");
  expect(diff("1004", "old", true)).toContain(
    "\x1b[31m-    ball.move(old);\x1b[0m\n\x1b[32m+    ball.move(1004);\x1b[0m\n",
  );
});

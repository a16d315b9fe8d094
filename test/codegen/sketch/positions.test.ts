import { beforeEach, expect, test } from "vitest";
import { gameOf } from "./support.ts";

const FILES = {
  "parts/count.ts": `export let count = 0;

export function add(by: number): void {
  const twice = by * 2;
  if (twice > 50) {
    count = 1;
  } else if (twice > 40) {
    count = 2;
  }
  while (count > 30) count = Math.min(count - 1, 60);
}`,
  "main.ts": `import { gb } from "gamebuino-ts";
import { add } from "./parts/count.ts";
export function loop(): void {
  add(gb.frameCount & 63);
}`,
};

let ino, header, lines, definitions, text;
beforeEach(() => {
  if (!ino) ({ ino, header, lines, definitions } = gameOf(FILES).sketch);
  text = ino.split("\n");
});

test("the sketch opens on the game, and the header has the support code", () => {
  expect(text.findIndex((line) => line.includes("count = 0"))).toBeLessThan(12);
  expect(ino).not.toContain("namespace gbts");
  expect(header).toMatch(/ minimum\(/);
});

test.for([
  ["count = 0", "parts/count.ts", 1],
  ["void add(", "parts/count.ts", 3],
  ["by * 2", "parts/count.ts", 4],
  ["count = 1", "parts/count.ts", 6],
  ["twice > 40", "parts/count.ts", 7],
  ["count = 2", "parts/count.ts", 8],
  ["count > 30", "parts/count.ts", 10],
  ["gb.frameCount & 63", "main.ts", 4],
])("the line with %s comes from %s:%d", ([code, file, line]) => {
  expect(lines[text.findIndex((each) => each.includes(code))]).toEqual({ file, line });
});

test("each definition has its lines", () => {
  expect(definitions.map(({ name }) => name)).toEqual([
    "count",
    "add",
    "loop",
    "::setup",
    "::loop",
  ]);
  const { first, last } = definitions[1];
  expect([text[first - 1], text[last - 1]]).toEqual(["static void add(int32_t by) {", "}"]);
  expect(lines[last]).toBeUndefined();
});

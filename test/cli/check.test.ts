import { expect, test } from "vitest";
import { gbts, temporaryFolder } from "../support/workspace.ts";

const GAME = `import type { i16 } from "gamebuino-ts";
const STEP = 0.25;
const ball = { x: 0, bounces: 0 };
let pinned: i16 = 0;
const trail: number[] = [];
function move(by: number): void {
  ball.x += by;
}
export function loop(): void {
  move(STEP);
  pinned = Math.floor(ball.x);
  trail.push(pinned / ++ball.bounces);
}
`;

test("check names each double, and the line that made it one", () => {
  const { stdout } = gbts(["check", "main.ts"], { cwd: temporaryFolder({ "main.ts": GAME }) });
  const [, pool, , ...rows] = stdout.trimEnd().split("\n");
  expect(pool).toMatch(/^Pool: \d+ bytes/);
  expect(rows).toEqual([
    expect.stringMatching(/^ {2}main.ts:2: by in move, \w+\.x$/),
    "  main.ts:12: trail[]",
  ]);
});

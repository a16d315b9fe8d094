import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../support/workspace.ts";
import { eventually, play } from "./browser.ts";

const GAME = `import { gb } from "gamebuino-ts";
const trail: { x: number; y: number }[] = [];
export function loop(): void {
  trail.push({ x: gb.frameCount, y: 0 });
  if (gb.frameCount === 30) trail.length = 0;
}`;

test("Memory shows the pool over the run, what fills it and which lines allocate", async (context) => {
  const tab = await play(context, join(temporaryFolder({ "main.ts": GAME }), "main.ts"));
  await tab.drop("run.gbrec", '{"frames": 40, "buttons": {}}');
  await tab.expectToast("The recording ends here");
  await tab.click("Memory");
  await eventually(() => tab.text("#pool-meter")).toMatch(
    /fullest, in frame 40900 of 12,544 bytes/,
  );
  expect(await tab.text("#pool-tables p")).toBe("Most was alive in frame 29.");
  expect(await tab.page.locator("#pool-tables tr").allTextContents()).toEqual([
    "Held then byBytes",
    "trail492",
    "Made in the run byBytes",
    "main.ts:4888",
    "main.ts:212",
  ]);
  await tab.page.locator("#pool-plot").click({ position: { x: 1, y: 10 } });
  await eventually(() => tab.frame()).toBe(0);
});

import { expect, test } from "vitest";
import { withLibraryDrawing } from "../../../bench/drawing/library-calls.ts";
import { compiled, defaultRun } from "../../../bench/subjects.ts";
import { packagePath } from "../../../common/package-root.ts";
import { firstDifference, prepareSketch, runOn } from "../../../emulator/backends/index.ts";
import { needs } from "../../support/tools.ts";

const FRAMES = 200;
const MODES = [0, 1, 2];
const game = () => compiled(packagePath("test/fixtures/programs/random-drawing.ts"));

async function compare(backend, start) {
  const inputs = { ...defaultRun(FRAMES, 1 + start.volume), ...start };
  const reference = await runOn("emulator", game(), inputs);
  expect(reference.failure).toBeUndefined();
  expect(new Set(reference.frames.map(({ hash }) => hash)).size).toBeGreaterThan(0.8 * FRAMES);
  expect(await firstDifference(reference, backend, inputs)).toBeUndefined();
}

test.for([
  ["host", "g++"],
  ["arm", "arm-none-eabi-g++"],
] as const)(
  "random drawing on %s is the emulator's in each mode",
  async ([target, tool], context) => {
    needs(context, tool);
    const { backend, warnings } = await prepareSketch(target, game().sketch, "Game");
    expect(warnings).toBe("");
    for (const volume of MODES) await compare(backend, { volume, mute: true });
  },
);

test("the stand-in library's random drawing is the emulator's in each mode", async (context) => {
  needs(context, "g++");
  const { backend } = await prepareSketch("host", withLibraryDrawing(game().sketch), "Game");
  for (const volume of MODES) await compare(backend, { volume });
});

import { expect, test } from "vitest";
import { compile } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";
import { firstDifference, prepare, randomButtons, runOn } from "../../emulator/backends/index.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { needs } from "../support/tools.ts";

const { game, diagnostics } = compile(packagePath("examples", "asteroids", "main.ts"));

test.for([
  ["host", "g++", 3000],
  ["arm", "arm-none-eabi-g++", 600],
])("Asteroids plays alike on %s", async ([target, compiler, frames], context) => {
  expect(diagnostics).toEqual([]);
  needs(context, compiler);
  const { backend, warnings } = await prepare(target, game);
  expect(warnings).toBe("");
  for (const seed of [1, 2, 3]) {
    const inputs = inputsOf(0, { seed, buttons: randomButtons(frames, seed) });
    const reference = await runOn("emulator", game, inputs);
    expect(reference.failure).toBeUndefined();
    expect(new Set(reference.frames.map(({ hash }) => hash)).size).toBeGreaterThan(frames / 4);
    expect(await firstDifference(reference, backend, inputs)).toBeUndefined();
  }
});

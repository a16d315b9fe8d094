import { expect } from "vitest";
import { compile } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";
import { firstDifference, prepare, runOn } from "../../emulator/backends/index.ts";
import { inputsOf } from "./run-inputs.ts";
import { needs } from "./tools.ts";

/** A program of test/fixtures/programs/ has no fault and no warning, and runs alike in C++. */
export async function expectSketchAgrees(context, target, program, frames) {
  needs(context, target === "host" ? "g++" : "arm-none-eabi-g++");
  const { game } = compile(packagePath("test", "fixtures", "programs", program));
  const inputs = inputsOf(frames);
  const reference = await runOn("emulator", game, inputs);
  expect(reference.failure).toBeUndefined();
  const { backend, warnings } = await prepare(target, game);
  expect(warnings).toBe("");
  expect(await firstDifference(reference, backend, inputs)).toBeUndefined();
}

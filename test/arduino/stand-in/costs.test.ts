import { expect, test } from "vitest";
import { profile } from "../../../emulator/backends/index.ts";
import { inputsOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";
import { COSTED_CALLS, costSketch } from "./costed-calls.ts";

test("each call costs within 15% of the real library's", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const { frameCycles } = await profile(costSketch(), inputsOf(COSTED_CALLS.length));
  COSTED_CALLS.forEach(([statement, real], frame) => {
    const cycles = frameCycles[frame] - (frame > 0 ? frameCycles[0] : 0);
    expect.soft(Math.abs(cycles / real - 1), `${statement} ${cycles}, ${real}`).toBeLessThan(0.15);
  });
});

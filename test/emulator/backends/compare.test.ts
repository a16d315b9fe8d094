import { expect, test } from "vitest";
import { compile } from "../../../codegen/index.ts";
import { packagePath } from "../../../common/package-root.ts";
import { standalone } from "../../../common/sketch.ts";
import { firstDifference, prepareSketch, runOn } from "../../../emulator/backends/index.ts";
import { inputsOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

const game = compile(packagePath("test/fixtures/programs/tally.ts")).game!;
const inputs = inputsOf([0, 0, 1 << 4, 0], {
  seed: 0x87654321,
  messages: [{ frame: 2, words: [-9] }],
});

async function differenceOf(target, sketch) {
  const { backend } = await prepareSketch(target, sketch);
  return firstDifference(await runOn("emulator", game, inputs), backend, inputs);
}

test("a generated sketch agrees with the emulator on both back ends", async (context) => {
  needs(context, "g++", "arm-none-eabi-g++");
  expect((await runOn("emulator", game, inputs)).log).toMatch(
    /^start \d+ false true\nword -9\ntally 1\n$/,
  );
  expect(await differenceOf("host", game.sketch)).toBeUndefined();
  expect(await differenceOf("arm", game.sketch)).toBeUndefined();
});

test.for([
  ["picture", 3, "RED", "GREEN", /^hash /],
  ["lights", 3, "BLUE", "BLACK", /^0x0000 /],
  ["sound", 3, "440", "441", /^tone\(441, 50\)$/],
  ["frame time", 3, "setFrameRate(20)", "setFrameRate(10)", /^101 ms$/],
  ["log", 2, '"word"', '"ward"', /^"ward -9\\n"$/],
  ["save", 4, "save.set(0,", "save.set(1,", /^byte 10 is 0x00$/],
  ["crash", 3, "save.set(0,", "save.set(64,", /no such save block/],
] as const)(
  "an altered %s is found in frame %i",
  async ([what, frame, from, to, actual], context) => {
    needs(context, "arm-none-eabi-g++");
    const text = standalone(game.sketch);
    expect(text).toContain(from);
    expect(await differenceOf("arm", text.replace(from, to))).toMatchObject({
      what,
      frame,
      actual: expect.stringMatching(actual),
    });
  },
);

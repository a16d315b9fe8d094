import { BLUE } from "gamebuino-ts";
import { loadGame } from "gamebuino-ts/testing";
import { expect, test } from "vitest";
import { compile } from "../../../codegen/index.ts";
import { packagePath } from "../../../common/package-root.ts";
import { standalone } from "../../../common/sketch.ts";
import { firstDifference, prepareSketch, runOn } from "../../../emulator/backends/index.ts";
import { inputsOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

const entry = packagePath("test/fixtures/programs/modes.ts");
const game = compile(entry).game!;

async function differenceOf(target, sketch) {
  const { backend } = await prepareSketch(target, sketch);
  return firstDifference(await runOn("emulator", game, inputsOf(4)), backend, inputsOf(4));
}

test("the picture follows the palette and the mode, and the hash only the bytes", () => {
  const device = loadGame(entry).run(1);
  const { hash } = device;
  expect([157, 158, 159].map((x) => device.pixel(x, 126))).toEqual([0x111, 0x444, 0x999]);
  expect([...device.picture.subarray(-3)]).toEqual([0xfff, 0x111, 0x222]);
  expect(device.run(1).pixel(158, 126)).toBe(BLUE);
  expect(device.run(1).picture).toHaveLength(80 * 64);
  expect([device.run(1).pixel(40, 40), device.mode.palette]).toEqual([0x4444, undefined]);
  expect(device.hash).toBe(hash);
});

test.for([
  ["host", "g++"],
  ["arm", "arm-none-eabi-g++"],
])("%s reports each mode as the emulator does", async ([target, tool], context) => {
  needs(context, tool);
  expect(await differenceOf(target, game.sketch)).toBeUndefined();
});

test.for([
  ["palette", 2, "= BLUE", "= PINK", "entry 4 is 0xca30"],
  ["display mode", 3, "initDisplay(80, 64", "initDisplay(160, 128", "160x128 indexed"],
] as const)(
  "an altered %s is found in frame %i",
  async ([what, frame, from, to, actual], context) => {
    needs(context, "arm-none-eabi-g++");
    const altered = standalone(game.sketch).replace(from, to);
    expect(await differenceOf("arm", altered)).toMatchObject({ what, frame, actual });
  },
);

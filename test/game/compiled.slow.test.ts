import { expect, test } from "vitest";
import { compile } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";
import {
  buildSketch,
  firstDifference,
  prepare,
  randomButtons,
  record,
} from "../../emulator/backends/index.ts";
import { DEFAULT_START } from "../../emulator/inputs.ts";
import { copyWord, pointWord } from "../../game/desktop/protocol.ts";
import { isAlive } from "../../game/engine/board.ts";
import { needs } from "../support/tools.ts";
import { ORACLE, checkpointOf, fixture } from "./support/oracle.ts";
import { boardWords, buttonsOf } from "./support/script.ts";
import { TOUR } from "./support/tour.ts";

const { game } = compile(packagePath("game", "main.ts"));
const backends = {};

const backend = async (on) => (backends[on] ??= (await prepare(on, game!, "GameOfLife")).backend);
const complete = (inputs) => ({ ...DEFAULT_START, messages: [], ...inputs });

async function run(on, inputs) {
  const result = await record(await backend(on), complete(inputs));
  expect(result.failure).toBeUndefined();
  return result;
}

async function expectAlike(inputs) {
  const reference = await run("emulator", inputs);
  expect(await firstDifference(reference, await backend("host"), complete(inputs))).toBeUndefined();
}

test("the sketch declares the tutorial's grid", () => {
  expect(game!.sketch.ino).toContain("uint8_t grid[80][64]");
});

test.for([
  ["host", "g++"],
  ["arm", "arm-none-eabi-g++"],
])("the sketch builds for %s with no warning", async ([target, tool], context) => {
  needs(context, tool);
  expect((await buildSketch(target, game!.sketch)).warnings).toBe("");
});

test.for(ORACLE)("the C++ passes $name", async ({ alive, rule, walls, checkpoints }, context) => {
  needs(context, "g++");
  // The board comes in before frame 1, so frame g + 1 begins with generation g.
  const messages = [
    { frame: 1, words: boardWords(alive, rule, walls) },
    ...checkpoints.map(({ generation }) => ({ frame: generation + 1, words: [copyWord()] })),
  ];
  const { frames } = await run("host", {
    buttons: new Uint8Array(messages.at(-1).frame),
    messages,
  });
  for (const checkpoint of checkpoints) {
    const board = Int32Array.from(frames[checkpoint.generation].log.trim().split("\n").slice(1));
    expect(checkpointOf(checkpoint.generation, (x, y) => isAlive(board, x, y))).toEqual(checkpoint);
  }
});

test("every screen is the same in C++", async (context) => {
  needs(context, "g++");
  for (const [index, { script, start }] of TOUR.entries()) {
    const language = index % 2 === 0 ? "fr" : "en";
    await expectAlike({
      seed: 42,
      language,
      ...start,
      buttons: Uint8Array.from(buttonsOf(script)),
    });
  }
});

test.for([
  { seed: 1, language: "en" },
  { seed: 2, language: "fr", save: new Uint8Array(fixture("version-1.sav")) },
  { seed: 3, language: "en", card: false },
])("random buttons give no fault and no difference, seed $seed", async (start, context) => {
  needs(context, "g++");
  await expectAlike({ ...start, buttons: randomButtons(3000, start.seed) });
});

test("the mouse and the clipboard work alike at any moment", async (context) => {
  needs(context, "g++");
  const messages = Array.from({ length: 200 }, (_, i) => ({
    frame: 10 * i + 1,
    words: [pointWord((7 * i) % 80, (11 * i) % 64, i % 3 > 0, i % 4 === 0), copyWord()],
  }));
  await expectAlike({ buttons: randomButtons(2000, 4), messages });
});

import { gb } from "gamebuino-ts";
import { compileGame } from "gamebuino-ts/testing";
import { expect, test, vi } from "vitest";
import { compile } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";
import { firstDifference, prepare, runOn } from "../../emulator/backends/index.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { needs } from "../support/tools.ts";
import { gbts } from "../support/workspace.ts";

const entry = packagePath("examples/quest/main.ts");
const powerOn = compileGame(entry);

/** Frames and buttons that take every coin, and end beside the smith. */
const ROUTE =
  "1; 36 RIGHT; 32 RIGHT A; 24; 58 RIGHT A; 26; 16 LEFT; 30 RIGHT A; 4 LEFT; 58 RIGHT A";

function walkToSmith(game) {
  for (const leg of ROUTE.split("; ")) {
    const [frames, ...buttons] = leg.split(" ");
    game.run(Number(frames), ...buttons);
  }
  return game;
}

/** B opens the line, shows all of it, and closes it. */
const hearOneLine = (game) => game.press("B").press("B").press("B");
const inventoryOf = (game) => Object.fromEntries(game.exports.hero.inventory);

test("the map's objects become actors, and both voices of the tune play", () => {
  const game = powerOn().run(200);
  expect(game.exports.actors).toHaveLength(5);
  game.run(1, "A");
  expect([0, 1, 2, 3].map((channel) => gb.sound.isPlaying(channel))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test("three coins buy the key", () => {
  const game = walkToSmith(powerOn());
  expect(inventoryOf(game)).toEqual({ coin: 3 });
  expect(inventoryOf(hearOneLine(game))).toEqual({ key: 1 });
});

test("walking into a creature starts the level again", () => {
  const game = powerOn().run(1);
  const first = game.exports.hero;
  expect(game.run(100, "RIGHT").exports.hero).not.toBe(first);
});

test("the sketch plays as the emulator does, under random buttons", (context) => {
  needs(context, "g++", "arm-none-eabi-g++");
  const { status, stderr } = gbts(["verify", entry, "--frames", "1000"]);
  expect(status, stderr).toBe(0);
});

test("the sketch agrees up to the key, which random buttons never win", async (context) => {
  needs(context, "g++");
  const played = powerOn();
  const step = vi.spyOn(played, "step");
  hearOneLine(walkToSmith(played)).run(10);
  const inputs = inputsOf(step.mock.calls.map(([buttons]) => buttons ?? 0));
  const game = compile(entry).game!;
  const reference = await runOn("emulator", game, inputs);
  expect(reference.frames.at(-1)!.hash).toBe(played.hash);
  const { backend, warnings } = await prepare("host", game);
  expect(warnings).toBe("");
  expect(await firstDifference(reference, backend, inputs)).toBeUndefined();
});

import { BLACK, RED, YELLOW } from "gamebuino-ts";
import { compileGame, SaveFile } from "gamebuino-ts/testing";
import { expect, test, vi } from "vitest";
import { compile } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";
import { firstDifference, prepare, runOn } from "../../emulator/backends/index.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { needs } from "../support/tools.ts";
import { gbts } from "../support/workspace.ts";

const entry = packagePath("examples/hopper/main.ts");
const powerOn = compileGame(entry);

const climbOf = (game) => game.exports.modules["climb.ts"];
const hasFallen = (game) => game.lights[0] === RED;
const recordIn = (game) => SaveFile.parse(game.save).getInteger(0);

/** Steers for the first ledge above the last bounce, until the frog falls. */
function playWell(game) {
  const { frog, ledges } = climbOf(game);
  let target;
  for (game.press("A"); !hasFallen(game) && game.frame < 5000;) {
    const wasFalling = frog.isFalling;
    const gap = target ? ((target.x + 3 - frog.x + 120) % 80) - 40 : 0;
    game.run(1, ...(gap > 3 ? ["RIGHT"] : gap < -3 ? ["LEFT"] : []));
    if (!wasFalling || frog.isFalling) continue;
    target = ledges.filter(({ y }) => y < frog.feet).sort((a, b) => b.y - a.y)[0];
  }
  return climbOf(game).score();
}

test("steering well climbs far, and the fall saves the record", () => {
  const game = powerOn();
  const score = playWell(game);
  expect(score).toBeGreaterThan(400);
  expect(recordIn(game)).toBe(score);
});

test("the title shows the saved record, and a worse climb keeps it", () => {
  const file = SaveFile.create("Hopper", 64);
  file.setInteger(0, 9000);
  const game = powerOn({ save: file.toBytes() }).run(1);
  expect(game.hash).not.toBe(powerOn().run(1).hash);
  playWell(game);
  expect([hasFallen(game), recordIn(game)]).toEqual([true, 9000]);
});

test("A spends a leap, which the lights count", () => {
  const game = powerOn().press("A");
  expect([...game.lights.slice(4)]).toEqual([BLACK, BLACK, YELLOW, YELLOW]);
  expect(game.run(1, "A").soundCalls.map(({ name }) => name)).toEqual(["fx"]);
  expect([...game.lights.slice(4)]).toEqual([BLACK, BLACK, BLACK, BLACK]);
});

test("the sketch plays as the emulator does, under random buttons", (context) => {
  needs(context, "g++", "arm-none-eabi-g++");
  const { status, stderr } = gbts(["verify", entry, "--frames", "1000", "--lang", "fr"]);
  expect(status, stderr).toBe(0);
});

test("the sketch agrees in the late stages too, which random buttons never reach", async (context) => {
  needs(context, "g++");
  const played = powerOn();
  const step = vi.spyOn(played, "step");
  playWell(played);
  const inputs = inputsOf(step.mock.calls.map(([buttons]) => buttons ?? 0));
  const game = compile(entry).game!;
  const reference = await runOn("emulator", game, inputs);
  expect(reference.frames.at(-1)!.hash).toBe(played.hash);
  const { backend, warnings } = await prepare("host", game);
  expect(warnings).toBe("");
  expect(await firstDifference(reference, backend, inputs)).toBeUndefined();
});

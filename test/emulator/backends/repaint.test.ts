import { expect, test } from "vitest";
import { parseRepaints } from "../../../cli/running/presses.ts";
import { runOn } from "../../../emulator/backends/index.ts";
import { REPAINT } from "../../../emulator/inputs.ts";
import { formatRecording, parseRecording } from "../../../emulator/recording/index.ts";
import { compileFiles } from "../../support/compile-files.ts";
import { inputsOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

const MENU = 64;
const inputs = inputsOf([REPAINT, MENU, MENU | REPAINT, REPAINT, 0]);
const GAME = `
  import { BUTTON_MENU, gb } from "gamebuino-ts";
  export function loop(): void {
    if (gb.frameCount === 2) console.log(gb.sound.tone(440, 9000), gb.sound.tone(220));
    const { buttons, sound } = gb;
    console.log(gb.needsRepaint, buttons.timeHeld(BUTTON_MENU), buttons.released(BUTTON_MENU));
    if (gb.frameCount === 3) console.log(sound.isPlaying(0), sound.isPlaying(1));
  }`;

test.for([["emulator"], ["host", "g++"], ["arm", "arm-none-eabi-g++"]])(
  "on %s, a visit to the HOME menu asks for a repaint, ends timed tones and leaves the buttons",
  async ([on, ...tools], context) => {
    needs(context, ...tools);
    const { log } = await runOn(on, compileFiles({ "main.ts": GAME }).game, inputs);
    expect(log.trimEnd().split("\n")).toEqual([
      ...["true 0 false", "0 1", "false 1 false", "true 2 false", "false true"],
      ...["true 0 true", "false 0 false"],
    ]);
  },
);

test("repaints are recorded, and can be given as frames", () => {
  const text = formatRecording(inputs);
  expect(text).toContain('"repaint": "1,3-4"');
  expect(parseRecording(text)).toEqual(inputs);
  expect(() => parseRecording(text.replace("3-4", "9"))).toThrow("a repaint is");
  expect(parseRepaints("1, 3-4")).toEqual([
    { first: 1, last: 1, mask: REPAINT },
    { first: 3, last: 4, mask: REPAINT },
  ]);
  expect(() => parseRepaints("3:A")).toThrow("Give frames");
});

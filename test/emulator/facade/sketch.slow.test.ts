import { expect, test } from "vitest";
import { standalone } from "../../../common/sketch.ts";
import { compile } from "../../../codegen/index.ts";
import { packagePath } from "../../../common/package-root.ts";
import {
  firstDifference,
  prepare,
  profile,
  randomButtons,
  runOn,
  runSketch,
} from "../../../emulator/backends/index.ts";
import { inputsOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { randomCalls } from "./random-calls.ts";

const inputsFor = (frames, start = {}) => inputsOf([...randomButtons(frames, 1)], start);

function gameOf(source) {
  const { game, diagnostics } = compile(`${temporaryFolder({ "main.ts": source })}/main.ts`);
  expect(diagnostics).toEqual([]);
  return game!;
}

const sketchOf = (code) =>
  standalone(gameOf(`import { gb, random, BLUE, RED } from "gamebuino-ts";\n${code}`).sketch);

const TARGETS = [
  ["host", "g++"],
  ["arm", "arm-none-eabi-g++"],
] as const;

test.for(TARGETS)(
  "every member behaves on %s as in the emulator",
  async ([target, tool], context) => {
    needs(context, tool);
    const { game, diagnostics } = compile(packagePath("test/fixtures/programs/every-member.ts"));
    expect(diagnostics).toEqual([]);
    const { backend, warnings } = await prepare(target, game);
    expect(warnings).toBe("");
    const starts = [
      {},
      { seed: 2, language: "fr", volume: 3, mute: true },
      { seed: 3, language: "es", card: false },
    ];
    for (const inputs of starts.map((start) => inputsFor(160, start))) {
      const reference = await runOn("emulator", game, inputs);
      expect(reference.failure).toBeUndefined();
      expect(await firstDifference(reference, backend, inputs)).toBeUndefined();
    }
  },
);

test.for(TARGETS)(
  "wild arguments act on %s as in the emulator",
  async ([target, tool], context) => {
    needs(context, tool);
    const { source, calls } = randomCalls(400, target.length);
    expect(calls.length).toBeGreaterThan(300);
    const [game, inputs] = [gameOf(source), inputsFor(calls.length)];
    const { backend, warnings } = await prepare(target, game);
    expect(warnings).toBe("");
    const difference = await firstDifference(
      await runOn("emulator", game, inputs),
      backend,
      inputs,
    );
    expect(difference, difference && calls[difference.frame - 1]).toBeUndefined();
  },
);

test("a tone whose duration wraps plays on", async (context) => {
  needs(context, "g++");
  const sketch = sketchOf(`
    export function setup() { gb.sound.tone(440, -2147483648); gb.sound.tone(440, -1); }
    export function loop() { console.log(gb.sound.isPlaying(0), gb.sound.isPlaying(1)); }`);
  expect((await runSketch("host", sketch, inputsOf(1))).log).toBe("true false\n");
});

test("a game that does not print, pop up or draw lots carries no code for it", () => {
  const plain = sketchOf("export function loop() { gb.display.clear(RED); }");
  expect(plain).not.toMatch(/glyph|popup|random/i);
  const printing = sketchOf("export function loop() { gb.display.print(1); }");
  expect(printing).toMatch(/glyph/i);
  expect(printing).not.toMatch(/popup|random/i);
});

test("a game carries only the drawing that it calls, and indexed drawing only with init", () => {
  const header = (code) =>
    gameOf(`import { ColorMode, gb } from "gamebuino-ts";\nexport function loop() { ${code} }`)
      .sketch.header;
  const rectangle = "gb.display.fillRect(1, 2, 3, 4);";
  expect(header(rectangle)).toMatch(/fillRect/);
  expect(header(rectangle)).not.toMatch(/fillIndexed|isIndexed|Triangle|Sprite|\/\/!/);
  expect(header(`gb.display.init(80, 64, ColorMode.index); ${rectangle}`)).toMatch(/fillIndexed/);
});

test("a screen of text, and a screen of random cells, are cheap", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const sketch = sketchOf(`
    const cells = new Uint8Array(5120);
    export function loop() {
      gb.display.setColor(RED, BLUE);
      if (gb.frameCount === 1) for (let y = 0; y < 60; y += 6) gb.display.print(0, y, "Vitesse: 12 Règle B3");
      else for (let i = 0; i < cells.length; i++) cells[i] = random(0, 2) === 0 ? random(1, 4) : 0;
      console.log(cells[random(5120)]);
    }`);
  const [text, refill] = (await profile(sketch, inputsFor(2))).frameCycles;
  expect(text).toBeLessThan(250_000);
  expect(refill).toBeLessThan(850_000);
});

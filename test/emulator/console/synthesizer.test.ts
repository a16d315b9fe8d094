import { gb, Sound_FX_Wave } from "gamebuino-ts";
import { expect, test } from "vitest";
import { HeadlessConsole, SAMPLE_RATE, Synthesizer } from "../../../emulator/console/index.ts";

/** The samples of 25 frames, the first of which makes the calls. */
function listen(calls, inputs = {}) {
  const device = new HeadlessConsole(
    () => ({ loop: () => gb.frameCount === 1 && calls() }),
    inputs,
  );
  const synthesizer = new Synthesizer();
  return Array.from({ length: 25 }, () => (device.step(), [...synthesizer.render(device)])).flat();
}

const flips = (samples) => samples.filter((sample, at) => sample * samples[at - 1] < 0).length;
const hertz = (samples) => (flips(samples) / 2 / samples.length) * SAMPLE_RATE;
const millis = (samples) => Math.round(((samples.findLastIndex(Boolean) + 1) / SAMPLE_RATE) * 1000);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, sample), 0);
const step = (fields) => ({
  type: Sound_FX_Wave.SQUARE,
  continue_flag: 0,
  volume_start: 200,
  volume_sweep: 0,
  period_sweep: 0,
  period_start: 50,
  length: 10,
  ...fields,
});

test("the samples keep time with the frames", () => {
  expect(listen(() => {})).toEqual(Array(Math.floor(25 * 0.041 * SAMPLE_RATE)).fill(0));
});

test("a tone has the console's pitch, which is a little flat, and ends with a frame", () => {
  expect(hertz(listen(() => gb.sound.tone(440)))).toBeCloseTo(22050 / 51, -0.5);
  expect(millis(listen(() => gb.sound.tone(440, 100)))).toBe(82);
});

test("each step of volume doubles the level, and mute silences it", () => {
  const level = (inputs) => peak(listen(() => gb.sound.tone(440), inputs));
  expect([8, 7, 0].map((volume) => level({ volume }))).toEqual([48 / 128, 24 / 128, 0]);
  expect(level({ mute: true })).toBe(0);
});

test("an effect plays its steps in turn", () => {
  const steps = [step({ continue_flag: 1 }), step({ period_start: 25, length: 5 }), step()];
  const samples = listen(() => gb.sound.fx(steps));
  expect(millis(samples)).toBe(300);
  expect(hertz(samples.slice(0, 8820))).toBeCloseTo(441, -1);
  expect(hertz(samples.slice(8820, 13230))).toBeCloseTo(882, -1.5);
});

test("sweeps fade an effect and raise its pitch", () => {
  const samples = listen(() => gb.sound.fx([step({ volume_sweep: -8, period_sweep: -60 })]));
  const [early, late] = [samples.slice(0, 2000), samples.slice(6800, 8800)];
  expect(peak(late)).toBeLessThan(peak(early) / 2);
  expect(hertz(late)).toBeGreaterThan(hertz(early) * 1.3);
});

test("noise is audible, and a new effect replaces the old", () => {
  const noise = [step({ type: Sound_FX_Wave.NOISE })];
  expect(flips(listen(() => gb.sound.fx(noise)))).toBeGreaterThan(100);
  expect(millis(listen(() => (gb.sound.fx(noise), gb.sound.playTick())))).toBe(20);
  expect(millis(listen(() => gb.sound.playOK()))).toBe(100);
});

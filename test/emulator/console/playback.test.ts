import { gb, music } from "gamebuino-ts";
import { expect, test } from "vitest";
import { HeadlessConsole, SAMPLE_RATE, Synthesizer } from "../../../emulator/console/index.ts";
import { expectSketchAgrees } from "../../support/agreement.ts";

const playing = (sound, loop = false) =>
  new HeadlessConsole(() => ({ loop: () => gb.frameCount === 1 && gb.sound.play(sound, loop) }), {
    volume: 8,
  });

/** The mixer's levels, from -128 to 127. */
function listen(device, frames) {
  const synthesizer = new Synthesizer();
  return Array.from({ length: frames }, () => (device.step(), [...synthesizer.render(device)]))
    .flat()
    .map((sample) => sample * 128);
}

const between = (samples, from, to) => samples.slice(from * SAMPLE_RATE, to * SAMPLE_RATE);

const isLoud = (sample) => Math.abs(sample) > 1;

function hertz(samples) {
  const rises = samples.flatMap((sample, at) => (sample > 1 && samples[at - 1] <= 1 ? [at] : []));
  return ((rises.length - 1) * SAMPLE_RATE) / (rises.at(-1) - rises[0]);
}

function framesPlaying(device) {
  do device.step();
  while (gb.sound.isPlaying(0) && device.frame < 100);
  return device.frame;
}

test("a sample is heard to its end, once or again and again", () => {
  const sample = Uint8Array.from({ length: 5000 }, (_, at) => at % 251);
  const once = [...[...sample].slice(0, -1).map((value) => value - 128), 0];
  expect(listen(playing(sample), 6).slice(0, 10_000)).toEqual([
    ...once,
    ...new Array(5000).fill(0),
  ]);
  expect(listen(playing(sample, true), 6).slice(0, 10_000)).toEqual([...once, ...once]);
  expect([framesPlaying(playing(sample)), framesPlaying(playing(sample, true))]).toEqual([4, 100]);
});

test.for(["square", "pulse", "triangle", "saw", "sine"])(
  "%s music keeps pitch, volume and tempo",
  (wave) => {
    const tune = music("A4 - volume=8 Bb6:1/2 tempo=60 C2:1/2", { tempo: 240, wave });
    const samples = listen(playing(tune, true), 35);
    const notes = [
      [0, 0.24, 440, 48],
      [0.51, 0.62, 1864.66, 96],
      [0.63, 1.12, 65.41, 96],
      [1.145, 1.37, 440, 48],
    ];
    for (const [from, to, pitch, peak] of notes) {
      const note = between(samples, from, to);
      expect(Math.abs(1200 * Math.log2(hertz(note) / pitch))).toBeLessThan(5);
      expect(Math.abs(Math.max(...note) - peak)).toBeLessThan(4);
    }
    expect(between(samples, 0.26, 0.5).some(isLoud)).toBe(false);
  },
);

test("the waves differ, and a repeated note is heard twice", () => {
  const levels = (wave) => new Set(between(listen(playing(music("A3", { wave })), 5), 0, 0.2)).size;
  expect(levels("square")).toBe(3);
  expect(Math.min(...["triangle", "saw", "sine", "noise"].map(levels))).toBeGreaterThan(40);
  const samples = listen(playing(music("A4 A4")), 25);
  expect([0.47, 0.487, 0.51].map((at) => between(samples, at, at + 0.01).some(isLoud))).toEqual([
    true,
    false,
    true,
  ]);
});

test("a listener who joins late hears the note that is due", () => {
  const device = playing(music("A4:4 A5:4"));
  for (let frame = 0; frame < 55; frame++) device.step();
  expect(hertz(listen(device, 5))).toBeCloseTo(880, -1);
});

test("the library's pattern skips commands, and holds a note a frame longer than it says", () => {
  const pattern = Uint16Array.of(0x0005, (4 << 8) | (11 << 2), (1 << 8) | (63 << 2), 0);
  const samples = listen(playing(pattern), 8);
  expect(hertz(between(samples, 0, 0.2))).toBeCloseTo(SAMPLE_RATE / 202, 1);
  expect(between(samples, 0.21, 1).some(isLoud)).toBe(false);
  expect(framesPlaying(playing(pattern))).toBe(8);
});

test.for([
  [new Uint8Array(0), "nothing to play"],
  [Uint16Array.of(0x0138), "past its 1 words"],
  [Uint16Array.of(0x0005, 0), "past its 2 words"],
  [new Uint16Array(300).fill(0x0138, 0, 299), "past its 256 words"],
  [music("C4").slice(0, -1), "`music` did not make it"],
])("what would lead the console astray is a fault, case %#", ([sound, reason]) => {
  expect(() => playing(sound).step()).toThrow(reason);
});

test.for(["host", "arm"])("the sketch takes and frees the same channels on %s", (target, context) =>
  expectSketchAgrees(context, target, "playback.ts", 400),
);

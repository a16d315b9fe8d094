// Hand-written sketches on the two C++ back ends: what goes in, and what comes out.
import { describe, expect, test } from "vitest";
import {
  BuildFailure,
  buildSketch,
  Crash,
  prepareSketch,
} from "../../../emulator/backends/index.ts";
import { record, runSketch } from "../../../emulator/backends/index.ts";
import { frameHash, SaveFile } from "../../../emulator/console/index.ts";
import { inputsOf, sketchOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

const REPORTER = sketchOf({
  globals: `
    namespace game {
    namespace gbts { void (*volatile beforeLoop)(void (*receive)(int32_t)); }
    void receive(int32_t word) { SerialUSB.print((long)word); SerialUSB.print(" "); }
    }
    void show(long value) { game::receive(value); }
    const Gamebuino_Meta::Sound_FX steps[] = {{1, 1, 200, -3, 4, 500, 2}, {0, 0, 9, 8, -7, 6, 5}};`,
  setup: `
    show(random(0x10000));
    show(random(0x10000));
    show(gb.language.getCurrentLang() == LANG_FR);
    show(gb.sound.getVolume());
    show(gb.sound.isMute());
    show(gb.sdInited);
    gb.sound.playOK();
    SerialUSB.write(0xc3);
    SerialUSB.write(0xa9);
    SerialUSB.print("|");`,
  loop: `
    if (game::gbts::beforeLoop) game::gbts::beforeLoop(game::receive);
    gb.display.drawPixel(gb.frameCount, 1, RED);
    if (gb.buttons.pressed(BUTTON_A)) {
      gb.lights.drawPixel(1, 3, BLUE);
      gb.setFrameRate(50);
      gb.sound.tone(440, -5);
      gb.sound.stop(-1);
      gb.sound.fx(steps);
      gb.sound.setVolume(200);
      gb.save.set(3, gb.save.get(3) + 1);
    }`,
});
const A = 1 << 4;

describe.each([
  ["host", "g++"],
  ["arm", "arm-none-eabi-g++"],
] as const)("%s", (target, compiler) => {
  let prepared;
  async function report(context, inputs, listeners = {}) {
    needs(context, compiler);
    prepared ??= await prepareSketch(target, REPORTER, "Tester");
    expect(prepared.warnings).toBe("");
    return record(prepared.backend, inputs, listeners);
  }

  test("gives the sketch its seed, language, volume, mute and card", async (context) => {
    const start = { seed: 0xfedc0102, language: "fr", volume: 2, mute: true, card: false } as const;
    expect((await report(context, inputsOf(0, start))).log).toBe("65244 258 1 2 1 0 é|");
    expect((await report(context, inputsOf(0))).log).toBe("0 1 0 6 0 1 é|");
  });

  test("reports each frame's picture, lights, length and sound calls", async (context) => {
    const { frames, screen, failure } = await report(context, inputsOf([0, A, A]));
    expect(failure).toBeUndefined();
    const expected = new Uint16Array(80 * 64).fill(0xd8e4, 81, 84);
    expect(screen).toEqual(expected);
    expect(frames[2].hash).toBe(frameHash(expected));
    expect(frames.map(({ lights }) => lights[7])).toEqual([0, 0x4439, 0x4439]);
    expect(frames.map(({ millis }) => millis)).toEqual([41, 21, 21]);
    expect(frames.map(({ sounds }) => sounds)).toEqual([
      ["playOK()"],
      [
        "tone(440, -5)",
        "stop(-1)",
        "fx(1, 1, 200, -3, 4, 500, 2, 0, 0, 9, 8, -7, 6, 5)",
        "setVolume(200)",
      ],
      [],
    ]);
  });

  test("delivers messages in their frames, in order", async (context) => {
    const many = Array.from({ length: 30_000 }, (_, i) => i % 10);
    const messages = [
      { frame: 2, words: [-2147483648, 7] },
      { frame: 4, words: many },
      { frame: 2, words: [8] },
    ];
    const { frames } = await report(context, inputsOf(4, { messages }));
    const logs = frames.slice(1).map(({ log }) => log);
    expect(logs).toEqual(["-2147483648 7 8 ", "", `${many.join(" ")} `]);
  });

  test("reads and writes the save", async (context) => {
    expect((await report(context, inputsOf(2))).save).toBeNull();
    const first = await report(context, inputsOf([A]));
    const second = await report(context, inputsOf([A, 0, A], { save: first.save }));
    const file = SaveFile.parse(second.save!);
    expect([file.name, file.getInteger(3)]).toEqual(["Test", 3]);
  });

  test("halts on another game's save", async (context) => {
    const save = SaveFile.create("Other", 64).toBytes();
    const { frames, failure } = await report(context, inputsOf([0, A, 0], { save }));
    expect([frames.length, failure?.message]).toEqual([
      1,
      "The library halted: the save is another game's.",
    ]);
  });

  test("stops when the listener says so", async (context) => {
    const run = await report(context, inputsOf(5000), { onFrame: (_, number) => number < 3 });
    expect([run.frames.length, run.failure]).toEqual([3, undefined]);
  });

  test("passes on the compiler's warnings, with the sketch's own line", async (context) => {
    needs(context, compiler);
    const { warnings } = await buildSketch(
      target,
      sketchOf({ globals: "static int idle;" }),
      "Idle",
    );
    expect(warnings).toMatch(/Idle\.ino:2:\d+: warning: .*idle/);
  });

  test.for([
    ["a variable named as a macro of the core", "int B101 = 1;"],
    ["a variable named as a peripheral", "int PORT = 1;"],
    ["a function named min", "int min(int a, int b) { return a; }"],
    ["a bare number as a colour", "void f() { gb.display.fill(0); }"],
    ["a 64-bit number in print", "void f() { gb.display.print(1LL); }"],
    ["Sound_FX without its namespace", "Sound_FX step;"],
    ["C++14", "auto f() { return 1; }"],
  ])("refuses %s, as the console's compiler does", async ([, globals], context) => {
    needs(context, compiler);
    await expect(buildSketch(target, sketchOf({ globals }))).rejects.toThrow(BuildFailure);
  });
});

test("on arm, int32_t is long, which makes save.set(0, 0) ambiguous", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const sketch = sketchOf({ loop: "gb.save.set(0, 0);" });
  await expect(buildSketch("arm", sketch)).rejects.toThrow(/ambiguous/);
});

const GLOBALS = `
  volatile int32_t big = 2147483647, one = 1;
  uint32_t words[4];
  int deep(int n) { volatile char pad[200]; pad[0] = n; return n ? deep(n + one) + pad[0] : 0; }`;

test.for([
  ["host", "big = big + one;", /Game\.ino:\d+:\d+: runtime error: signed integer overflow/],
  ["host", "gb.display._buffer[5119 + one] = 1;", /global-buffer-overflow[^]*Game\.ino:\d+/],
  ["arm", "*(volatile uint32_t *)((char *)words + one) = 1;", /in loop: an unaligned write/],
  ["arm", "*(volatile uint32_t *)(one * 0x4000) = 1;", /a write at 0x00004000/],
  ["arm", "((void (*)())(one * 0x3001))();", /in loop: an undefined instruction/],
  ["arm", "deep(one);", /The stack ran into the game's data/],
] as const)("%s stops at %s", async ([target, statement, message], context) => {
  needs(context, target === "host" ? "g++" : "arm-none-eabi-g++");
  const loop = `SerialUSB.print("."); if (gb.frameCount == 3) { ${statement} }`;
  const run = await runSketch(target, sketchOf({ globals: GLOBALS, loop }), inputsOf(5));
  expect(run.failure).toBeInstanceOf(Crash);
  expect(run.failure!.message).toMatch(message);
  expect([run.frames.length, run.log]).toEqual([2, "..."]);
});

test("arm gives up on a frame that never ends", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const { failure } = await runSketch("arm", sketchOf({ loop: "for (;;) {}" }), inputsOf(1));
  expect(failure?.message).toMatch(/hangs for good at 0x\w+ in loop/);
});

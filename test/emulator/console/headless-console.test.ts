import { BUTTON_A, console, gb, random, RED } from "gamebuino-ts";
import { expect, test } from "vitest";
import { HeadlessConsole, Machine } from "../../../emulator/console/index.ts";
import { TestConsole } from "../../../emulator/console/test-console.ts";

function scatter() {
  return { loop: () => gb.display.drawPixel(random(80), random(64), RED) };
}

function narrator() {
  console.log("module", gb.frameCount);
  return {
    setup: () => console.log("setup", gb.frameCount),
    receive: (word) => console.log("word", word, gb.buttons.pressed(BUTTON_A)),
    loop: () => console.log("loop", gb.frameCount, gb.buttons.timeHeld(BUTTON_A)),
  };
}

test("a run goes through the module, setup, and for each frame its buttons, words and loop", () => {
  const device = new HeadlessConsole(narrator);
  expect(device.log).toBe("module 0\nsetup 0\n");
  device.step(1 << BUTTON_A, [7, 0xffffffff]);
  expect(device.log).toBe("word 7 true\nword -1 true\nloop 1 1\n");
});

test("consoles that take turns do not disturb each other", () => {
  const alone = new TestConsole(scatter, { seed: 5 }).run(20).hash;
  const [first, second] = [5, 6].map((seed) => new HeadlessConsole(scatter, { seed }));
  for (let frame = 0; frame < 20; frame++) [first, second].forEach((device) => device.step());
  expect(first.hash).toBe(alone);
  expect(second.hash).not.toBe(alone);
});

test("the log of a setup that faults can still be read", () => {
  const machine = new Machine();
  const setup = () => (console.log("before"), gb.setFrameRate(0));
  expect(() => new HeadlessConsole(() => ({ setup, loop() {} }), machine)).toThrow("rate of 0");
  expect(machine.log).toBe("before\n");
});

test("the end of setup takes a frame's time off a tone", () => {
  const device = new TestConsole(() => ({
    setup: () => gb.sound.tone(440, 80),
    loop: () => console.log(gb.sound.isPlaying(0)),
  }));
  expect(device.soundCalls).toEqual([{ name: "tone", args: [440, 80] }]);
  expect(device.run(2).lines).toEqual(["true", "false"]);
  expect(device.soundCalls).toEqual([]);
});

test("a save carries over to the next power-on, wide arrays included", () => {
  const scores = new Int16Array(2);
  const game = () => ({
    setup: () => gb.save.get(1, scores),
    loop: () => gb.save.set(1, Int16Array.of(scores[0] - 300, gb.frameCount)),
  });
  const { save } = new TestConsole(game).run(3);
  new TestConsole(game, { save });
  expect([...scores]).toEqual([-300, 3]);
});

test("the card has no save until the game touches it", () => {
  expect(new TestConsole(scatter).run(1).save).toBeNull();
});

test("a test console presses, sends and replays", () => {
  const direct = new TestConsole(narrator).press("A").send(3);
  expect(direct.lines.slice(2)).toEqual(["loop 1 1", "loop 2 0", "word 3 false", "loop 3 0"]);
  const recording = { buttons: Uint8Array.of(16, 0, 0), messages: [{ frame: 3, words: [3] }] };
  expect(new TestConsole(narrator).replay(recording).lines).toEqual(direct.lines);
});

test("a test console explains its misuse", () => {
  const device = new TestConsole(scatter);
  expect(device.runUntil(() => device.frame === 4).frame).toBe(4);
  expect(() => device.runUntil(() => false, 9)).toThrow("after 9 frames");
  expect(() => device.press("HOME")).toThrow("no button HOME");
  expect(() => device.pixel(80, 0)).toThrow("(80, 0) is off the screen");
});

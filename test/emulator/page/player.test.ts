import { setImmediate as turn } from "node:timers/promises";
import fc from "fast-check";
import { BUTTON_A, gb, random } from "gamebuino-ts";
import { expect, test, vi } from "vitest";
import { SaveFile } from "../../../emulator/console/index.ts";
import { TestConsole } from "../../../emulator/console/test-console.ts";
import { machine as current } from "../../../emulator/facade/machine.ts";
import { Fault } from "../../../common/fault.ts";
import { DEFAULT_START } from "../../../emulator/inputs.ts";
import { Buttons, maskOf } from "../../../emulator/page/input/buttons.ts";
import { FrameCache } from "../../../emulator/page/run/frame-cache.ts";
import { Player } from "../../../emulator/page/run/player.ts";
import { Runner } from "../../../emulator/page/run/runner.ts";

/** Its first pixel depends on everything that has happened. */
const digestGame =
  ({ salt = 0, faultAt = -1, fps = 25 }) =>
  () => {
    let digest = salt;
    const mix = (value) => (digest = (Math.imul(digest, 31) + value) | 0);
    return {
      setup: () => gb.setFrameRate(fps),
      receive: (word) => (word < 0 ? (current.log += `${gb.frameCount}\n`) : mix(word)),
      loop() {
        if (gb.frameCount === faultAt) throw new Fault("broken");
        if (gb.buttons.pressed(BUTTON_A)) gb.save.set(0, gb.frameCount);
        gb.display.buffer[0] = mix(random(0, 1000) + gb.buttons.timeHeld(BUTTON_A));
      },
    };
  };

function start(options = {}) {
  const runner = new Runner(({ code }) => digestGame(JSON.parse(code)));
  const machine = { ask: vi.fn(async (request) => runner.handle(request)), abandon() {} };
  const listener = {
    played: vi.fn(),
    saved: vi.fn(),
    recordingEnded: vi.fn(),
    tookOver: vi.fn(),
    dropped: vi.fn(),
  };
  const buttons = new Buttons();
  const player = new Player(machine, buttons, listener);
  const { timeline } = player;
  const load = (next) => {
    timeline.setProgram({ name: "Test", script: { code: JSON.stringify(next), sites: [] } });
  };
  const pass = async (refreshes, millis = 41) => {
    for (let count = 0; count < refreshes; count++) {
      await turn();
      player.tick(millis);
    }
    await turn();
  };
  const tap = () => [maskOf("A"), 0].forEach((mask) => buttons.set("key", mask));
  const starts = () => machine.ask.mock.calls.filter(([request]) => request.script).length;
  load(options);
  return { player, timeline, buttons, runner, machine, listener, load, pass, tap, starts };
}

test.each([
  [30, 25, 1, 243],
  [60, 25, 1, 243],
  [144, 25, 1, 243],
  [60, 50, 1, 476],
  [30, 50, 1, 476],
  [60, 25, 4, 975],
  [60, 25, 0.25, 60],
])(
  "at %i Hz, ten seconds of %i fps at speed %d are %i frames",
  async (hertz, fps, speed, frames) => {
    const { player, timeline, pass } = start({ fps });
    player.speed = speed;
    await pass(10 * hertz, 1000 / hertz);
    expect(timeline.position).toBe(frames);
  },
);

test("a stall is not made up for", async () => {
  const { timeline, pass } = start();
  await pass(1, 60_000);
  expect(timeline.position).toBe(3);
});

test("going back and playing on needs no replay, until a press takes over", async () => {
  const { player, timeline, pass, tap, starts } = start();
  await pass(50);
  player.seek(20);
  player.isPaused = false;
  await pass(40);
  expect([timeline.position, starts()]).toEqual([60, 1]);

  player.seek(10);
  player.isPaused = false;
  tap();
  await pass(2, 21);
  player.isPaused = true;
  await pass(3);
  expect([timeline.position, timeline.end, starts()]).toEqual([11, 11, 2]);
  expect(timeline.track.recordingUpTo(11).buttons[10]).toBe(maskOf("A"));
});

test("a press in a pause is dropped, held or not, and one from just before it acts at once", async () => {
  const { player, timeline, buttons, listener, pass, tap } = start();
  await pass(5);
  tap();
  player.isPaused = true;
  await pass(3);
  expect([...timeline.track.recordingUpTo(timeline.end).buttons]).toEqual([
    0,
    0,
    0,
    0,
    0,
    maskOf("A"),
  ]);

  player.seek(2);
  tap();
  buttons.set("held", maskOf("B"));
  player.isPaused = false;
  await pass(10);
  expect(listener.dropped.mock.calls).toEqual([[maskOf("A")], [maskOf("B")]]);
  expect(timeline.track.recordingUpTo(12).buttons.filter(Boolean)).toHaveLength(1);
  expect(listener.tookOver).not.toHaveBeenCalled();

  player.step();
  await pass(1);
  expect(timeline.track.recordingUpTo(13).buttons[12]).toBe(maskOf("B"));
});

test("a late frame never makes the picture go back", async () => {
  const { player, timeline, machine, runner, pass } = start();
  await pass(23);
  const shown = timeline.frameToShow();
  let answer;
  machine.ask.mockImplementationOnce(
    (request) => new Promise((resolve) => (answer = () => resolve(runner.handle(request)))),
  );
  player.tick(3 * 41);
  expect([timeline.position, timeline.frameToShow(shown).number]).toEqual([26, 23]);
  await pass(60, 100);
  expect(player.waitsFor).toBe("answer");
  answer();
  await pass(0);
  expect(timeline.frameToShow(shown).number).toBe(26);
});

test("an edit that faults early does not lose the place", async () => {
  const { player, timeline, load, pass } = start();
  await pass(50);
  load({ faultAt: 7 });
  await pass(5);
  expect([timeline.position, timeline.fault.reason, player.isStopped]).toEqual([7, "broken", true]);
  load({});
  await pass(0);
  expect([timeline.position, timeline.fault]).toEqual([50, undefined]);
});

test("only frames that are played anew write the save, and never those of a recording", async () => {
  const { player, timeline, listener, load, pass, tap } = start();
  await pass(4);
  tap();
  await pass(4);
  load({ salt: 1 });
  await pass(4);
  player.replay(timeline.track.recordingUpTo(10));
  await pass(20);
  expect(
    listener.saved.mock.calls.map(([{ after }]) => SaveFile.parse(after).getInteger(0)),
  ).toEqual([5]);
  expect([timeline.position, player.isPaused]).toEqual([10, true]);
  expect(listener.recordingEnded).toHaveBeenCalledOnce();
});

test("a request is answered in play and in pause, where it leaves the run alone", async () => {
  const { player, timeline, pass } = start();
  await pass(5);
  const inPlay = player.request([-1]);
  await pass(5);
  expect(await inPlay).toBe("6\n");
  player.seek(3);
  expect(await player.request([-1])).toBe("4\n");
  expect([timeline.position, timeline.end]).toEqual([3, 10]);
  expect(timeline.track.recordingUpTo(10).messages).toEqual([{ frame: 6, words: [-1] }]);
});

test("a dead worker is a fault, and a restart recovers", async () => {
  const { player, timeline, machine, pass } = start();
  await pass(5);
  machine.ask.mockRejectedValueOnce(new Error("A frame took too long."));
  await pass(5);
  expect(timeline.fault).toEqual({ frame: 6, reason: "A frame took too long." });
  player.restart(DEFAULT_START);
  await pass(8);
  expect([timeline.position, timeline.fault]).toEqual([8, undefined]);
});

test("whatever the player does, the screen is that of the recording run headless", async () => {
  const kinds = ["play", "tap", "seek", "step", "send", "edit", "fault", "ask", "restart", "tick"];
  const actions = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(30)), {
    size: "large",
    maxLength: 40,
  });
  const holds = async (list) => {
    const { player, timeline, load, pass, tap } = start();
    let salt = 0;
    const act = {
      play: (count) => ((player.isPaused = false), pass(count)),
      tap,
      seek: (frame) => player.seek(frame),
      step: () => player.step(),
      send: (word) => void (player.isStopped || player.send([word])),
      edit: (next) => load({ salt: (salt = next) }),
      fault: (faultAt) => load({ salt, faultAt }),
      ask: () => void player.request([-1]).catch(() => {}),
      restart: (seed) => player.restart({ ...DEFAULT_START, seed: seed + 1 }),
      tick: () => player.tick(100),
    };
    for (const [kind, number] of list) {
      const waiting = act[kind](number);
      if (waiting) await waiting;
    }
    await pass(0);
    const frame = timeline.position - Number(timeline.isAtFault);
    player.seek(frame);
    await pass(0);
    const inputs = timeline.track.recordingUpTo(Math.max(0, frame));
    const expected = new TestConsole(digestGame({ salt }), inputs).replay(inputs);
    expect(timeline.frames.get(Math.max(0, frame)).screen[0]).toBe(expected.framebuffer[0]);
  };
  await fc.assert(fc.asyncProperty(actions, holds), { numRuns: 150 });
});

test("a long run keeps a bounded number of frames: the recent ones, and landmarks", () => {
  const cache = new FrameCache();
  const numbers = Array.from({ length: 100_001 }, (_, number) => number);
  for (const number of numbers) cache.add({ number }, number);
  expect(numbers.filter((number) => cache.get(number)).length).toBeLessThanOrEqual(4500);
  expect(numbers.slice(-1500).every((number) => cache.get(number))).toBe(true);
  expect(numbers.every((number) => number - cache.nearest(number).number < 128)).toBe(true);
});

import { setImmediate as turn } from "node:timers/promises";
import { gb } from "gamebuino-ts";
import { expect, test } from "vitest";
import { Fault } from "../../../common/fault.ts";
import { PRIVATE_FIELDS, VARIABLES } from "../../../common/game.ts";
import { DEFAULT_START } from "../../../emulator/inputs.ts";
import { Inspector } from "../../../emulator/page/inside/inspector.ts";
import { Probe } from "../../../emulator/page/inside/probe.ts";
import { InputTrack } from "../../../emulator/page/run/input-track.ts";

class Thing$2 {
  static made = 1;
  x = 0.5;
  #secret = 7;
  [PRIVATE_FIELDS]() {
    return { "#secret": this.#secret };
  }
}
class Boss$2 extends Thing$2 {
  self = this;
  target = undefined;
}

function game() {
  const state = {
    LIMIT: 3,
    score: 0,
    zero: -0,
    name: '<b>"',
    boss: new Boss$2(),
    list: [],
    cells: new Uint8Array(250),
    byName: new Map([["a", 1]]),
    byThing: new Map([[{ id: 1 }, null]]),
    seen: new Set([4]),
    next: function step$1() {},
    Thing: Thing$2,
    lazy: {
      get harm() {
        return state.score++;
      },
    },
  };
  const variable = (name) => ({
    module: "main.ts",
    name,
    isConstant: name === "LIMIT",
    read: () => state[name],
  });
  return {
    [VARIABLES]: () => Object.keys(state).map(variable),
    loop() {
      if (gb.frameCount % 4 === 0) state.score += 10;
      if (gb.frameCount === 5) {
        state.cells[207] = 9;
        state.list.push({ y: NaN });
        state.byName.set("b", 2);
        state.boss.x += 0.25;
      }
      if (gb.frameCount === 12) throw new Fault("broken");
    },
  };
}

function probe() {
  const inspector = new Inspector(() => game);
  const track = new InputTrack({ ...DEFAULT_START, buttons: new Uint8Array(20) });
  const timeline = { program: { name: "Test", script: {} }, track, end: 12 };
  const follower = new Probe(
    { ask: async (request) => structuredClone(inspector.handle(request)) },
    timeline,
  );
  const follow = async (interest) => {
    for (let count = 0; count < 5; count++) await follower.follow(interest).then(() => turn());
    return follower;
  };
  const lines = async (frame, { open = [], ...view } = {}) => {
    const toggled = open.map((path) =>
      Array.isArray(path) ? JSON.stringify(["main.ts", ...path]) : path,
    );
    const { shown } = await follow({
      frame,
      view: { toggled, filter: "", showsConstants: false, ...view },
    });
    expect(shown.frame).toBe(frame);
    return shown.rows
      .slice(1)
      .map(
        ({ depth, label, text, isChanged, was }) =>
          `${" ".repeat(depth - 1)}${label}: ${text}${isChanged ? ` *${was ?? ""}` : ""}`,
      );
  };
  return { follow, lines };
}

test("every kind of value is shown, and what the frame changed is marked at each depth", async () => {
  const open = [["boss"], ["list"], ["cells"], ["byName"], ["byThing"], ["Thing"], ["lazy"]];
  expect(await probe().lines(5, { open })).toEqual([
    "score: 10",
    "zero: -0",
    'name: "<b>\\""',
    "boss: Boss {x: 0.75, self: Boss, target: undefined, #secret: 7} *",
    " x: 0.75 *0.5",
    " self: the same as boss *",
    " target: undefined",
    " #secret: 7",
    "list: Array(1) [{…}] *",
    " 0: {y: NaN} *",
    "cells: Uint8Array(250) [0, 0, 0, 0, 0, 0, 0, 0, …] *",
    " 0 to 99: ",
    " 100 to 199: ",
    " 200 to 249:  *",
    'byName: Map(2) {"a": 1, "b": 2} *',
    ' "a": 1',
    ' "b": 2 *',
    "byThing: Map(1) {key 0: {…}, value 0: null}",
    " key 0: {id: 1}",
    " value 0: null",
    "seen: Set(1) [4]",
    "next: function step",
    "Thing: class Thing {made: 1}",
    " made: 1",
    "lazy: {}",
  ]);
});

test("it follows the playhead both ways, and shows what a frame did before its fault", async () => {
  const { lines } = probe();
  const scores = [];
  for (const frame of [0, 8, 9, 4, 12, 3]) scores.push(...(await lines(frame, { filter: "SCO" })));
  expect(scores).toEqual(
    ["0", "20 *10", "20", "10 *0", "30 *20", "0"].map((text) => `score: ${text}`),
  );
  expect(await lines(3, { filter: "limit", showsConstants: true })).toEqual(["LIMIT: 3"]);
  const open = [["cells"], '["main.ts","cells"]200/100'];
  expect((await lines(5, { open, filter: "cells" })).filter((line) => /\*\d/.test(line))).toEqual([
    "  207: 9 *0",
  ]);
});

test("a number is followed over the whole run, also where it does not exist yet", async () => {
  const { follow } = probe();
  expect((await follow({ path: ["main.ts", "score"] })).numbers.join(" ")).toBe(
    "0 0 0 0 10 10 10 10 20 20 20 20 30",
  );
  const { numbers } = await follow({ path: ["main.ts", "byName", '"b"'] });
  expect(numbers.slice(3, 7)).toEqual([NaN, NaN, 2, 2]);
});

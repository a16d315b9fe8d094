import { describe, expect, test } from "vitest";
import { BLACK, BLUE, GREEN, LIGHTGREEN, ORANGE } from "gamebuino-ts";
import { startImported } from "gamebuino-ts/testing";
import * as tutorial from "../../examples/tutorial/main.ts";
import { CONWAY } from "../../game/engine/rule.ts";
import { AGE_COLORS } from "../../game/view/palette.ts";
import { fixture } from "./support/oracle.ts";
import { Player } from "./support/player.ts";
import { agesOf, nextAges, parseRule, picture, shape, soup } from "./support/reference.ts";
import { open } from "./support/script.ts";

const BLOCK = shape(["OO", "OO"], 10, 10);
const BLINKER = shape(["OOO"], 10, 10);

const screenOf = (life) => agesOf((x, y) => life.console.pixel(x, y));
const colored = (ages) => agesOf((x, y) => AGE_COLORS[ages[x][y]]);

describe("left alone", () => {
  test("it draws the tutorial's frames, in silence", () => {
    const { seed, pressA, frames } = JSON.parse(fixture("tutorial-frames.json").toString());
    const life = new Player({ seed });
    const hashes = frames.map((_, index) => {
      life.play(pressA.includes(index + 1) ? "A:1" : "1");
      expect(life.console.soundCalls).toEqual([]);
      return life.console.hash;
    });
    expect(hashes).toEqual(frames);
    expect(life.console.lines).toEqual([]);
  });

  test.for([1, 7, 2024])("it has the ages of examples/tutorial, with seed %i", (seed) => {
    const plain = startImported(tutorial, { seed });
    const expected = Array.from({ length: 60 }, () => (plain.step(0), tutorial.grid.join()));
    const life = new Player({ seed });
    for (const ages of expected) expect(life.play("1").ages.join()).toBe(ages);
  });

  test("it draws nothing over the grid, even when the run settles or there is no card", () => {
    const life = new Player({ card: false });
    expect(life.says("2000")).toBe("");
    expect(life.period).toBe(2);
    expect(screenOf(life)).toEqual(colored(life.ages));
  });

  test("it paints over what the system has drawn", () => {
    const life = new Player().play("100");
    life.console.framebuffer.fill(0x1234);
    life.console.repaint();
    expect(screenOf(life)).toEqual(colored(life.ages));
  });
});

describe("ages and pixels follow the reference", () => {
  test.for([
    { rule: "B3/S23", walls: false, density: 0.5, after15: 15 },
    { rule: "B3/S23", walls: true, density: 0.2, after15: 1 },
    { rule: "B3678/S34678", walls: false, density: 0.5, after15: 1 },
    { rule: "B368/S245", walls: true, density: 0.4, after15: 15 },
  ])("$rule, walls $walls, 15 then $after15", ({ rule, walls, density, after15 }) => {
    const life = new Player();
    if (after15 === 1) life.play(`${open("options")} DOWN A MENU`);
    let ages = agesOf(soup(7, density));
    life.load(soup(7, density), parseRule(rule), walls).play("B:1");
    for (let generation = 1; generation <= 100; generation++) {
      ages = nextAges(ages, parseRule(rule), walls, after15);
      expect(life.ages.join()).toBe(ages.join());
      if (generation > 80) expect(screenOf(life).join()).toBe(colored(ages).join());
      life.play("1");
    }
  });

  test("cells that had stopped at 15 go on when ages start to cycle, and stop again", () => {
    const life = new Player().load(BLOCK).play("RIGHT*20");
    expect(life.ages[10][10]).toBe(15);
    life.play(`${open("options")} DOWN RIGHT MENU RIGHT*2`);
    expect(life.ages[10][10]).toBe(2);
    life.play(`${open("options", "options")} DOWN LEFT MENU RIGHT*20`);
    expect(life.ages[10][10]).toBe(15);
  });

  test("plain colours are all light green", () => {
    const life = new Player().play(`${open("options")} DOWN LEFT MENU 100`);
    expect(new Set(life.console.framebuffer)).toEqual(new Set([BLACK, LIGHTGREEN]));
  });
});

describe("pace", () => {
  test("B pauses, right steps once, and B plays on", () => {
    const life = new Player().play("10 B 20");
    expect(life.world.generation).toBe(10);
    expect(life.play("RIGHT 20").world.generation).toBe(11);
    expect(life.play("B:1 4").world.generation).toBe(16);
  });

  test.for([
    ["DOWN*9", 1],
    ["DOWN*2", 5],
    ["DOWN", 12],
    ["", 25],
    ["UP*3", 200],
    ["UP*9 130", 600],
  ])("after %s a second has %i generations", ([script, generations]) => {
    const life = new Player().play(script);
    const before = life.world.generation;
    expect(life.play("50").world.generation - before).toBe(2 * generations);
  });

  test("top speed skips no generation", () => {
    const fast = new Player().play("UP*4 10");
    expect(fast.board).toBe(new Player().play(`${fast.world.generation}`).board);
  });
});

describe("outcomes", () => {
  const start = (alive, walls = false) => new Player().load(alive, CONWAY, walls).play("B UP*4");
  const glider = shape(["OOO", "O..", ".O."], 38, 30);

  test.for([
    ["Died outSettled at 1", shape(["OO"], 5, 5), false],
    ["Still life", glider, true],
    ["Period 2Settled at 0", BLINKER, false],
    ["c/4 diagonalShip of period 4", glider, false],
    ["c/2 orthogonalShip of period 4", shape([".O..O", "O....", "O...O", "OOOO."], 5, 5), false],
  ])("%s", ([outcome, alive, walls]) => {
    const life = start(alive, walls);
    life.console.runUntil(() => life.period !== 0, 100);
    expect(life.says("B:1")).toMatch(new RegExp(`${outcome}(?!\\d)`));
  });

  test("a period is known as soon as the start comes round, and not before", () => {
    const life = new Player().load(glider).play("B:1 1278");
    expect(life.period).toBe(0);
    expect(life.play("1").period).toBe(1280);
  });

  test.for([1, 2, 3, 4])("soup %i gets its shortest period, soon after it settles", (seed) => {
    const life = new Player({ seed }).play("1");
    const seen = new Map();
    const key = () => life.words.join();
    while (!seen.has(key())) {
      expect(life.period).toBe(0);
      seen.set(key(), life.world.generation);
      life.play("1");
    }
    const period = life.world.generation - seen.get(key());
    expect(life.play(`${4 * period}`).period).toBe(period);
  });

  test("auto refill waits three seconds, and only while playing", () => {
    const life = new Player()
      .play(`${open("world")} UP A MENU`)
      .load(BLOCK)
      .play("RIGHT*3 200");
    expect(life.board).toBe(picture(BLOCK));
    expect(life.play("B 70").board).toBe(picture(BLOCK));
    expect(life.play("10").population).toBeGreaterThan(500);
  });
});

describe("the world", () => {
  test.for([
    ["LEFT*5", 5],
    ["LEFT*2", 30],
    ["RIGHT*4", 90],
  ])("density %s fills %i cells in 100", ([script, percent]) => {
    const life = new Player().play(`B ${open("world")} DOWN*2 ${script} MENU A`);
    expect(Math.abs(life.population / 51.2 - percent)).toBeLessThan(2);
    expect(new Set(life.ages.flat())).toEqual(new Set([0, 1, 2, 3]));
  });

  test("the rule editor reaches every count but B0, and a change starts a new run", () => {
    const life = new Player().play(`30 B ${open("world")} A DOWN ${"A RIGHT ".repeat(8)} DOWN`);
    life.play(`${"A RIGHT ".repeat(9)} B`);
    expect(life.world).toMatchObject({ rule: parseRule("B1245678/S0145678"), generation: 0 });
  });

  test("looking through the named rules leaves the run alone", () => {
    const life = new Player().play(`30 B ${open("world")} A RIGHT*3 LEFT*3 B`);
    expect(life.world).toMatchObject({ rule: CONWAY, generation: 30 });
  });
});

describe("lights and sound", () => {
  function tones(life, frames) {
    return Array.from({ length: frames }, () => life.play("1").console.soundCalls)
      .flat()
      .filter(({ name }) => name === "tone")
      .map(({ args }) => args[0]);
  }

  test("the lights show the population's size and trend", () => {
    const life = new Player().play("1");
    expect([...life.console.lights]).toEqual(Array(8).fill(GREEN));
    life.load(BLOCK);
    life.console.runUntil(() => life.console.lights[0] === BLACK, 8);
    expect([...life.console.lights]).toEqual([...Array(6).fill(BLACK), ORANGE, ORANGE]);
    expect(life.play("8").console.lights[7]).toBe(BLUE);
  });

  test("the pitch falls as a soup thins out, and a steady population is silent", () => {
    const life = new Player().play("B B");
    const heard = tones(life, 1400);
    expect(heard[0]).toBeGreaterThan(heard.at(-1));
    expect(tones(life.load(BLOCK).play("B 16"), 40)).toEqual([]);
  });

  test("both can be switched off", () => {
    const life = new Player().play(`9 ${open("options")} UP A UP A MENU`);
    expect(tones(life, 40)).toEqual([]);
    expect([...life.console.lights]).toEqual(Array(8).fill(BLACK));
  });
});

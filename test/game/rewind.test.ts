import { expect, test } from "vitest";
import { CONWAY } from "../../game/engine/rule.ts";
import { Player } from "./support/player.ts";
import { parseRule, picture, shape, soup } from "./support/reference.ts";
import { open } from "./support/script.ts";

const stateOf = (life) => life.ages.join("") + life.words.join();

/** Plays a soup to that generation and pauses. Returns the latest states, ages included. */
function runTo(generation, rule = CONWAY, walls = false) {
  const life = new Player().load(soup(3, 0.4), rule, walls);
  const states = [stateOf(life)];
  for (let reached = 1; reached <= generation; reached++) {
    life.play(reached === 1 ? "B:1" : "1");
    if (reached > generation - 400) states[reached] = stateOf(life);
  }
  return { life: life.play("B"), states };
}

test.for([
  { from: 20, rule: "B3/S23", walls: false },
  { from: 767, rule: "B3/S23", walls: false },
  { from: 768, rule: "B3/S23", walls: true },
  { from: 769, rule: "B3678/S34678", walls: false },
])("100 steps back from $from under $rule are exact and quick", ({ from, rule, walls }) => {
  const { life, states } = runTo(from, parseRule(rule), walls);
  for (let back = 1; back <= 100; back++) {
    const pressed = life.console.frame;
    life.play("LEFT").finishRewind();
    expect(life.console.frame - pressed).toBeLessThan(rule === "B3/S23" ? 12 : 36);
    expect(life.world.generation).toBe(Math.max(0, from - back));
    expect(stateOf(life) === states[life.world.generation]).toBe(true);
  }
});

test("presses during a replay add up, beyond the checkpoints too, and the run goes on alike", () => {
  const { life, states } = runTo(900);
  life.play("LEFT*330 RIGHT*5").finishRewind();
  expect(life.world.generation).toBe(575);
  expect(stateOf(life) === states[575]).toBe(true);
  life.play("B:1 299 B LEFT*100").finishRewind();
  expect(stateOf(life) === states[775]).toBe(true);
});

test("a long replay shows its progress, and B returns to the generation on the screen", () => {
  const life = new Player().play("UP*4 150 B");
  for (let i = 0; i < 300 && !life.part("world/replay").isLongReplay(); i++) {
    life.finishRewind();
    life.before = { generation: life.world.generation, state: stateOf(life) };
    life.play("LEFT");
  }
  expect(life.says("20")).toContain("Replaying");
  life.play("B 8");
  expect({ generation: life.world.generation, state: stateOf(life) }).toEqual(life.before);
});

test("the menu returns to the start from any depth, and waits for a step back to end", () => {
  const life = new Player().load(soup(3, 0.4)).play("B UP*4 100 LEFT:1 MENU 10 DOWN*2 A 2");
  expect(life.world).toMatchObject({ generation: 0, paused: true });
  expect(life.board).toBe(picture(soup(3, 0.4)));
});

test("A refills in the middle of a replay", () => {
  const life = new Player().play("250 LEFT:1 A 20");
  expect(life.world.generation).toBe(0);
  expect(life.population).toBeGreaterThan(2300);
});

test.for([
  ["an edit", `${open("edit")} A B`],
  ["a stamp", `${open("patterns")} DOWN*3 A DOWN A A B`],
  ["a change of edges", `${open("world")} DOWN A MENU`],
  ["a change of rule", `${open("world")} A RIGHT MENU`],
  ["a load", `${open("slots")} DOWN A UP A`],
])("%s starts a new run", ([, script]) => {
  const life = new Player().play(`300 B ${script}`);
  const { board } = life;
  expect(life.world.generation).toBe(0);
  life.play("B 140 LEFT:200").finishRewind();
  expect(life.board).toBe(board);
});

test("stepping back hides a period until the generation that showed it", () => {
  const life = new Player().load(shape(["OOO"], 5, 5)).play("RIGHT*2");
  expect(life.period).toBe(2);
  expect(life.play("LEFT").finishRewind().period).toBe(0);
  expect(life.play("RIGHT").period).toBe(2);
});

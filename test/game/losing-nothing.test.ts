import { describe, expect, test } from "vitest";
import { pointWord } from "../../game/desktop/protocol.ts";
import { NARROW, WIDE } from "../../game/engine/board.ts";
import { Edges } from "../../game/engine/edges.ts";
import { CONWAY } from "../../game/engine/rule.ts";
import { Player } from "./support/player.ts";
import { parseRule, picture, shape, soup } from "./support/reference.ts";
import { open } from "./support/script.ts";

const HIGHLIFE = parseRule("B36/S23");
const GUN = "DOWN*3 A A";
const R_PENTOMINO = shape([".OO", "OO.", ".O."], 30, 30);

const restart = (life) => new Player({ save: life.console.save });

describe("settings reach the card as they change", () => {
  test.for([
    ["an option", `${open("options")} DOWN A`, { coloring: 1 }],
    ["the speed, on the grid", "UP", { speed: 5 }],
    ["the rule, before its editor closes", `${open("world")} A RIGHT`, { rule: HIGHLIFE }],
    ["the edges", `${open("world")} DOWN LEFT`, { edges: Edges.Absorbing }],
    ["the world", `${open("world")} UP*2 A`, { wide: true }],
    ["the soups' symmetry", `${open("soups")} DOWN A`, { symmetry: 1 }],
  ])("%s", ([, script, expected]) => {
    expect(restart(new Player().play(script)).settings).toMatchObject(expected);
  });
});

describe.for([NARROW, WIDE])("in the world $width wide", (size) => {
  /** A board of the player's own, paused at generation 140. */
  const own = () =>
    new Player().load(soup(3, 0.3, size), HIGHLIFE, Edges.Walls, size).play("B:1 139 B");
  const stateOf = (life) => {
    const { rule, edges, generation } = life.finishRewind().world;
    return { rule, edges, generation, words: life.words.join() };
  };
  let expected;
  const before = () => (expected ??= stateOf(own()));

  test("a refill says how to undo it, and that brings the whole run back", () => {
    const life = own();
    expect(life.says("A B")).toContain("Undo the refill");
    expect(stateOf(life.play("20 A 20 LEFT"))).toEqual(before());
    life.play(`${open("restart")} 2`);
    expect(life.board).toBe(picture(soup(3, 0.3, size), size));
  });

  test.for([
    ["refills that ran", "A B UP*4 30 A 9", "edit"],
    [
      "a pattern, and a change of its rule",
      `${open("patterns")} ${GUN} 20 ${open("world", "patterns")} A RIGHT MENU 9`,
      "world",
    ],
    ["a refill under other edges", `A B 9 ${open("world")} DOWN A MENU 9`, "world"],
    ["a clear that ran", `${open("edit")} MENU UP A A B B B 9`, "edit"],
    ["a soup's replay", `${open("soups")} DOWN LEFT UP A 30 B UP A A 9`, "soups"],
  ])("the menu brings it back after %s", ([, script, last]) => {
    expect(stateOf(own().play(`${script} ${open("own", last)}`))).toEqual(before());
  });

  test.for([
    ["a census", `${open("census")} 9 MENU`],
    ["a soup search", `${open("soups")} A 9 MENU`],
  ])("%s leaves the run as it was, with its past", ([, script]) => {
    const life = own().play(script);
    expect(stateOf(life)).toEqual(before());
    expect(stateOf(life.play("LEFT").finishRewind().play("RIGHT"))).toEqual(before());
  });

  test("the board's start is on the screen while its run is replayed", () => {
    const life = own().play("A 9 LEFT:1");
    expect(life.board).toBe(picture(soup(3, 0.3, size), size));
    const middle = ({ console }) => console.framebuffer.slice(1600, 3200);
    expect(middle(life.play("2"))).toEqual(middle(own().play(`${open("restart")} 3`)));
  });

  test("a second clear does not spend the undo of the first", () => {
    const life = own().play(`${open("edit")} MENU UP A A DOWN A`);
    expect(life.words.join()).toBe(before().words);
  });
});

test("a double tap that starts a pattern is no refill, and a later press is", () => {
  const life = new Player().play(`${open("patterns")} A A A 2 A`);
  expect(life.population).toBe(4);
  expect(life.play("15 A").population).toBeGreaterThan(500);
});

test("a pattern says whose rule and edges it sets, and a refill gives the player's back", () => {
  const life = new Player().play(`${open("world")} A RIGHT B DOWN A MENU`);
  const change = /Rule: Conway.*Edges: Absorbing|Edges: Absorbing.*Rule: Conway/;
  expect(life.says(`${open("patterns", "world")} DOWN*3 A`)).toMatch(change);
  expect(life.says("A")).toMatch(change);
  const players = { rule: HIGHLIFE, edges: Edges.Walls };
  expect(restart(life.play("UP 20")).world).toMatchObject(players);
  expect(life.says("A")).toContain("Rule: HighLifeEdges: Walls");
  expect(life.world).toMatchObject(players);
});

test("the player's own rule stays among the named ones, also after a restart", () => {
  const custom = parseRule("B34/S23");
  const life = new Player().play(`${open("world")} A DOWN RIGHT A UP RIGHT*3 LEFT*3 B`);
  expect(life.world.rule).toBe(custom);
  const later = restart(life.play("A RIGHT B"));
  expect(later.world.rule).toBe(CONWAY);
  expect(later.play(`${open("world")} A LEFT B`).world.rule).toBe(custom);
});

test("a board's unnamed rule joins the list, and does not take the place of the player's own", () => {
  const [custom, boards] = [parseRule("B34/S23"), parseRule("B35/S2")];
  const life = new Player().play(`${open("world")} A DOWN RIGHT A MENU`).load(R_PENTOMINO, boards);
  expect(life.play("MENU A A RIGHT LEFT B").world.rule).toBe(boards);
  expect(life.play("A LEFT B").world.rule).toBe(custom);
});

test("auto refill leaves a gun alone, and a board that it replaces can be had back", () => {
  const life = new Player().play(`${open("world")} UP A MENU ${open("patterns", "world")} ${GUN}`);
  expect(life.play("UP*4 110").period).toBe(30);
  const block = shape(["OO", "OO"], 5, 5);
  expect(life.load(block).play("B 80").population).toBeGreaterThan(100);
  expect(life.play("LEFT").finishRewind().board).toBe(picture(block));
});

test("the editor's undo goes back through a stray click to the board before a refill", () => {
  const life = new Player().load(R_PENTOMINO).play("A");
  life.console.send(pointWord(0, 0, life.board[0] === ".", true));
  expect(life.play(`${open("edit")} MENU A A`).board).toBe(picture(R_PENTOMINO));
});

test("a load asks before it takes the place of a board that is not saved, and only then", () => {
  const life = new Player().play(`${open("slots")} DOWN A MENU ${open("edit", "slots")} A B`);
  const { board } = life;
  expect(life.says(`20 A ${open("slots")} A`)).toContain("Lose your board?");
  expect(life.play(`B MENU ${open("own", "slots")}`).board).toBe(board);
  expect(life.play(`${open("slots", "own")} RIGHT DOWN A LEFT UP A`).board).not.toBe(board);
});

describe("changing worlds", () => {
  const SWITCH = `${open("world")} UP*2 A 1`;

  test("takes the player's cells along, and back without a question if they fit", () => {
    const life = new Player().load(soup(1, 0.3)).play(SWITCH);
    const inside = (x, y) => x >= 40 && x < 120 && y >= 32 && y < 96;
    const start = soup(1, 0.3);
    expect(life.board).toBe(picture((x, y) => inside(x, y) && start(x - 40, y - 32), WIDE));
    expect(life.play("A 1").board).toBe(picture(start));
    const corner = new Player().load(shape(["OO", "OO"], 158, 0), CONWAY, false, WIDE);
    expect(corner.play(SWITCH).board).toBe(picture(shape(["OO", "OO"], 78, 0)));
  });

  test.for([
    ["on the grid", ""],
    ["set aside", "A"],
  ])("asks before it drops a wide board that is %s", ([, script]) => {
    const cells = soup(1, 0.1, WIDE);
    const life = new Player().load(cells, CONWAY, false, WIDE);
    expect(life.says(`${script} ${SWITCH}`)).toContain("Go on?");
    life.play(`B MENU ${open("own", "world")}`);
    expect(life.board).toBe(picture(cells, WIDE));
  });

  test("keeps a narrow board through a wide pattern", () => {
    const life = new Player().load(R_PENTOMINO).play(`${open("patterns")} DOWN*3 LEFT A A 20`);
    expect(life.world.size.width).toBe(160);
    expect(life.play(open("own", "patterns")).board).toBe(picture(R_PENTOMINO));
  });
});

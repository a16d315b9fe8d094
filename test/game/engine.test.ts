import { expect, test } from "vitest";
import { BOARD_WORDS, countCells, isAlive, setCell } from "../../game/engine/board.ts";
import { CONWAY } from "../../game/engine/rule.ts";
import { step } from "../../game/engine/step.ts";
import { NAMED_RULES } from "../../game/library/rules.ts";
import { ORACLE, checkpointOf } from "./support/oracle.ts";
import { agesOf, nextAges, parseRule, picture, seededRandom, soup } from "./support/reference.ts";

function boardOf(alive) {
  const board = new Int32Array(BOARD_WORDS);
  agesOf((x, y) => (setCell(board, x, y, Boolean(alive(x, y))), 0));
  return board;
}

test("the reference takes a 3x3 world between walls through its known generations", () => {
  const rows = (ages) => [0, 1, 2].map((y) => ages.map((column) => Math.sign(column[y])).join(""));
  const start = agesOf((x, y) => ["010", "110", "011"][y][x] === "1", 3, 3);
  const first = nextAges(start, CONWAY, true);
  expect(rows(first)).toEqual(["110", "100", "111"]);
  expect(rows(nextAges(first, CONWAY, true))).toEqual(["110", "001", "110"]);
});

test("the oracle has its 40 runs", () => expect(ORACLE).toHaveLength(40));

test.for(ORACLE)("the engine passes $name", ({ alive, rule, walls, checkpoints }) => {
  const board = boardOf(alive);
  let generation = 0;
  for (const checkpoint of checkpoints) {
    for (; generation < checkpoint.generation; generation++) step(board, rule, Number(walls));
    expect(checkpointOf(generation, (x, y) => isAlive(board, x, y))).toEqual(checkpoint);
    expect(countCells(board)).toBe(checkpoint.population);
  }
});

test("the engine agrees with the reference under random rules, edges and densities", () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 200; trial++) {
    const rule = trial % 10 < 2 ? CONWAY : Math.floor(random() * 2 ** 18) & ~1;
    const walls = trial % 2 === 1;
    const alive = soup(trial, random());
    const board = boardOf(alive);
    step(board, rule, Number(walls));
    const expected = nextAges(agesOf(alive), rule, walls);
    expect(picture((x, y) => isAlive(board, x, y))).toBe(picture((x, y) => expected[x][y]));
  }
});

test("the named rules are the known ones", () => {
  const known = {
    Conway: "B3/S23",
    HighLife: "B36/S23",
    "Day & Night": "B3678/S34678",
    Seeds: "B2/S",
    "Life without Death": "B3/S012345678",
    Maze: "B3/S12345",
    Replicator: "B1357/S1357",
    Diamoeba: "B35678/S5678",
    Morley: "B368/S245",
    "2x2": "B36/S125",
    Coral: "B3/S45678",
    Anneal: "B4678/S35678",
  };
  expect(NAMED_RULES).toMatchObject(
    Object.entries(known).map(([name, text]) => ({ name, rule: parseRule(text) })),
  );
});

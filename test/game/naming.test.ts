import { describe, expect, test } from "vitest";
import { SaveFile } from "gamebuino-ts/testing";
import { List } from "../../game/census/finds.ts";
import { NAMED_OBJECTS } from "../../game/census/names.ts";
import { NARROW, WIDE, isAlive, setCell } from "../../game/engine/board.ts";
import { Edges } from "../../game/engine/edges.ts";
import { CONWAY } from "../../game/engine/rule.ts";
import { Symmetry, soupSeed, sowSoup } from "../../game/engine/sowing.ts";
import { step } from "../../game/engine/step.ts";
import { PATTERNS } from "../../game/library/patterns.generated.ts";
import { placePattern } from "../../game/library/placing.ts";
import { FINDS_BLOCK } from "../../game/storage/format.ts";
import { takeCensus } from "../../game/tools/census.ts";
import { readPattern } from "../../game/tools/formats/read.ts";
import { fixture } from "./support/oracle.ts";
import { Player } from "./support/player.ts";
import { shape } from "./support/reference.ts";
import { open } from "./support/script.ts";

const GLIDER = ["OOO", "O..", ".O."];
const LWSS = [".O..O", "O....", "O...O", "OOOO."];
const any =
  (...shapes) =>
  (x, y) =>
    shapes.some((alive) => alive(x, y));

function started(name) {
  const board = new Int32Array(WIDE.words);
  placePattern(
    board,
    WIDE,
    PATTERNS.findIndex((pattern) => pattern.name === name),
  );
  return new Player().load((x, y) => isAlive(board, x, y, WIDE), CONWAY, false, WIDE).play("B");
}

describe("the end of a run", () => {
  test("a long period's first generation is found in the background, in either world", () => {
    for (const size of [NARROW, WIDE]) {
      // The diehard is gone at generation 130, and the ship goes on round the torus.
      const cells = any(shape(["......O.", "OO......", ".O...OOO"], 50, 20), shape(LWSS, 30, 50));
      const life = new Player().load(cells, CONWAY, false, size).play("UP*4 B");
      const { cycle } = life.part("census/period");
      life.console.runUntil(() => cycle.settledAt >= 0, 2500);
      expect(life.says("B")).toContain("c/2 orthogonalSettled at 130");
      const board = Int32Array.from(life.words);
      const phase = life.world.generation;
      step(board, CONWAY, Edges.Torus, size);
      expect(life.play("RIGHT").words).toEqual([...board]);
      expect(life.play("LEFT").finishRewind().world.generation).toBe(phase);
    }
  });

  test("each run's outcome is announced, also straight after another's", () => {
    const life = new Player().play(`${open("patterns")} DOWN RIGHT*7 A A UP*4 60`);
    expect(life.period).toBe(3);
    expect(life.says("MENU A UP A A 3")).toContain("Still lifeSettled at 0");
  });

  test.for(["UP", "UP*2", "UP*3", "UP*4"])("a blinker blinks in every frame after %s", (faster) => {
    const life = new Player().load(shape(["OOO"], 30, 30)).play(`B ${faster}`);
    const boards = Array.from({ length: 6 }, () => life.play("1").words.join());
    expect(boards.filter((board, i) => board === boards[i - 1])).toEqual([]);
  });

  test("on pausing, no more than a third of the screen is covered", () => {
    const life = new Player().play("60 B:1");
    for (let frame = 0; frame < 75; frame++) {
      expect(new Set(life.read().map(({ y }) => y)).size).toBeLessThanOrEqual(3);
    }
  });
});

describe("a lone spaceship", () => {
  test.for([
    ["LWSS", "c/2 orthogonal"],
    ["weekender", "2c/7 orthogonal"],
    ["Sir Robin", "(2,1)c/6 oblique"],
    ["2-engine Cordership", "c/12 diagonal"],
  ])("%s is %s", ([name, motion]) => {
    const life = started(name).play("UP*4");
    life.console.runUntil(() => life.part("census/ship").ship.period > 0, 200);
    expect(life.says("B")).toContain(motion);
  });

  test("is no longer one when it has hit a wall, and two that part are none", () => {
    const life = new Player().load(shape(GLIDER, 9, 9), CONWAY, true);
    expect(life.says("RIGHT*4")).toContain("c/4 diagonal");
    expect(life.says("B 60 B")).toContain("Still life");
    life.load(any(shape(GLIDER, 30, 30), shape([".O.", "..O", "OOO"], 35, 35)));
    expect(life.says("B 40 B")).not.toContain("c/");
  });
});

describe("the census", () => {
  test.for(NAMED_OBJECTS)("finds the $name under its code, across the seam", ({ code }) => {
    const { cells } = readPattern(new TextEncoder().encode(code)).pattern;
    const board = new Int32Array(NARROW.words);
    cells.forEach((row, y) =>
      [...row].forEach((cell, x) => setCell(board, (x + 79) % 80, (y + 63) % 64, cell === "O")),
    );
    expect(takeCensus(board, NARROW, CONWAY, Edges.Torus)).toMatchObject({
      objects: { [code]: 1 },
      unnamedCells: 0,
    });
  });

  test("lists names and counts, the commonest first, and what has no name by its kind", () => {
    const life = new Player().load(
      any(
        shape(["OO.OO", "OO.OO"], 10, 10),
        shape(["OOO"], 30, 10),
        shape(["OO...", "O.O..", "..O..", "..O.O", "...OO"], 40, 40),
        shape(["OO....", "O.O...", "...O..", "....O.", ".....O", "....OO"], 60, 40),
      ),
    );
    expect(life.says(`RIGHT*2 ${open("census")} 9`)).toMatch(
      /^Censusblock×2blinker×1integral sign×1still life 9×1/,
    );
  });

  test.for(["en", "fr"])("its names fit the list in %s", (language) => {
    const names = NAMED_OBJECTS.map((object) =>
      language === "fr" ? object.frenchName : object.name,
    );
    expect(names.filter((name) => name.length > 16)).toEqual([]);
  });
});

describe("the soup search", () => {
  const soupOf = (seed) => {
    const board = new Int32Array(NARROW.words);
    sowSoup(board, NARROW, seed);
    return board;
  };
  const findsOf = (life, list) => {
    const { countFinds, scoreOf, seedOf } = life.part("census/finds");
    return Array.from({ length: countFinds(list) }, (_, rank) => [
      scoreOf(list, rank),
      seedOf(list, rank),
    ]);
  };

  test.for([
    [Symmetry.None, ""],
    [Symmetry.Mirror, "mirror"],
    [Symmetry.HalfTurn, "half"],
    [Symmetry.TwoMirrors, "mirror half"],
    [Symmetry.QuarterTurn, "half quarter"],
    [Symmetry.FourMirrors, "mirror half quarter"],
  ])("symmetry %i is exactly: %s", ([symmetry, expected]) => {
    const board = soupOf(soupSeed(7, symmetry));
    const at = (x, y) => isAlive(board, 32 + x, 24 + y);
    const turns = {
      mirror: (x, y) => at(15 - x, y),
      half: (x, y) => at(15 - x, 15 - y),
      quarter: (x, y) => at(15 - y, x),
    };
    const places = Array.from({ length: 256 }, (_, i) => [i & 15, i >> 4]);
    const held = Object.keys(turns).filter((name) =>
      places.every(([x, y]) => at(x, y) === turns[name](x, y)),
    );
    expect(held.join(" ")).toBe(expected);
  });

  test("keeps the best of the soups that it has run, saves them, and replays one", () => {
    const life = new Player().play(`${open("soups")} DOWN RIGHT*3 UP`);
    const { finds } = life.part("census/finds");
    const first = finds[0];
    life.play("A 150");
    const results = Array.from({ length: finds[0] - first }, (_, i) =>
      takeCensus(soupOf(soupSeed(first + i, Symmetry.TwoMirrors)), NARROW, CONWAY, Edges.Absorbing),
    );
    const lifespans = [...new Set(results.map(({ settledAt }) => settledAt))].sort((a, b) => b - a);
    expect(lifespans.length).toBeGreaterThan(5);

    // The console is switched off in the middle of the search.
    const later = new Player({ save: life.console.save }).play(open("soups"));
    expect(findsOf(later, List.Longest).map(([score]) => score)).toEqual(lifespans.slice(0, 5));
    expect(findsOf(later, List.Rarest)).toEqual(findsOf(life, List.Rarest));
    later.play("DOWN*2 A DOWN A UP*4").console.runUntil(() => later.period !== 0);
    expect(later.says("125 B")).toContain(`Settled at ${lifespans[1]}`);
  });

  test("finds of a newer version stay on the card", () => {
    const file = SaveFile.create("GameOfLife", 64);
    file.setBlob(FINDS_BLOCK, Uint8Array.of(1, 2, 3, 4, 3), 128);
    const life = new Player({ save: file.toBytes() }).play(`${open("soups")} A 40 B`);
    expect(life.console.save).toEqual(file.toBytes());
  });

  test("a save of format 2 opens: its settings, its wide board and its finds", () => {
    const life = new Player({ save: new Uint8Array(fixture("version-2.sav")) });
    expect(life.settings).toMatchObject({ wide: true, edges: Edges.Absorbing });
    expect(life.play(`${open("slots")} A 1`).population).toBe(36);
    const [[lifespan]] = findsOf(life.play(open("soups", "slots")), List.Longest);
    life.play("DOWN*2 A A UP*4").console.runUntil(() => life.period !== 0);
    expect(life.part("census/period").cycle.settledAt).toBe(lifespan);
  });
});

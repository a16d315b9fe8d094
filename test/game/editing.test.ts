import { describe, expect, test } from "vitest";
import { cellsWord, copyWord, loadWord, pointWord } from "../../game/desktop/protocol.ts";
import { NARROW, WIDE } from "../../game/engine/board.ts";
import { CONWAY, makeRule } from "../../game/engine/rule.ts";
import { PATTERNS, PATTERN_BITS } from "../../game/library/patterns.generated.ts";
import { Player } from "./support/player.ts";
import { picture, shape, soup } from "./support/reference.ts";
import { open } from "./support/script.ts";

const EMPTY = () => false;
const SPARSE = soup(2, 0.1);
const UNDO = "MENU A B";
const CLEAR = "MENU UP A B";

const editor = (alive = EMPTY) => new Player().load(alive).play(open("edit"));

describe("the editor", () => {
  test("A flips a cell, and dragging draws or erases a line", () => {
    const life = editor().play("A:1 A+RIGHT:1 A:1 A+RIGHT:1 A:1 A+DOWN:1 1");
    expect(life.board).toBe(picture(shape(["OOO", "..O"], 40, 32)));
    life.play("A:1 A+UP:1 A:1 A+UP:1 1");
    expect(life.board).toBe(picture(shape(["OO"], 40, 32)));
  });

  test("the press that opens it draws nothing, and looking round keeps the run", () => {
    const life = new Player().play("50 MENU A:20 LEFT*3 B");
    expect(life.world.generation).toBe(50);
  });

  test("the cursor repeats, and goes round the torus but stops at walls", () => {
    expect(editor().says("LEFT*41 UP*33")).toContain("x79 y63");
    const walled = new Player().load(EMPTY, CONWAY, true).play(open("edit"));
    expect(walled.says("RIGHT+DOWN:70")).toContain("x79 y63");
  });

  test("undo takes back strokes one by one, ages included, and a clear among them", () => {
    const life = new Player().play(`60 ${open("edit")}`);
    const before = [];
    for (const edit of ["A+RIGHT:30 1", "DOWN A", "DOWN A+LEFT:20 1"]) {
      before.push(life.ages);
      life.play(edit);
    }
    const { board } = life;
    expect(life.play(`${CLEAR} A`).population).toBe(1);
    expect(life.play(UNDO).population).toBe(0);
    expect(life.play(UNDO).board).toBe(board);
    for (const ages of before.reverse())
      expect(life.play(UNDO).board).toBe(picture((x, y) => ages[x][y]));

    const ages = life.play(`B B 40 ${open("edit")}`).ages;
    expect(life.play(`A+UP:40 1 ${UNDO} ${UNDO}`).ages).toEqual(ages);
  });

  test("undo stops at the board that it no longer holds", () => {
    const life = editor(soup(1, 0.3)).play(`${CLEAR} A ${CLEAR} ${UNDO}`);
    expect(life.population).toBe(1);
    expect(life.play(`${UNDO} ${UNDO} ${UNDO}`).population).toBe(0);
  });

  test("undo holds the last 160 cells", () => {
    const life = editor().play(`A+RIGHT+DOWN:250 1`);
    const drawn = life.population;
    expect(life.play(`${UNDO} ${UNDO}`).population).toBe(drawn - 160);
  });

  test("a drawing that A replaced while paused comes back", () => {
    const life = editor().play(`A RIGHT A B A ${open("edit")} ${UNDO}`);
    expect(life.board).toBe(picture(shape(["OO"], 40, 32)));
  });
});

describe("the library", () => {
  const library = (name, walls = false, alive = EMPTY) => {
    const index = PATTERNS.findIndex((pattern) => pattern.name === name);
    return new Player().load(alive, CONWAY, walls).play(`${open("patterns")} RIGHT*${index}`);
  };
  const STAMP = "A DOWN A";

  test("every pattern shows its name and period, and starts under its own rule and edges", () => {
    const life = new Player().play("MENU DOWN B");
    for (const [index, pattern] of PATTERNS.entries()) {
      const text = life.says(`MENU A ${index > 0 ? "RIGHT" : ""}`);
      expect(text).toContain(pattern.name);
      if (pattern.period > 0) expect(text).toContain(`Period ${pattern.period}`);
      const [{ width, height, bits }, wide] = [pattern, pattern.wide || life.world.size.width > 80];
      const [left, top] = wide ? [pattern.wideX, pattern.wideY] : [pattern.x, pattern.y];
      const bit = (i) => (PATTERN_BITS[bits + (i >> 3)] >> (i & 7)) & 1;
      const inside = (x, y) => x >= 0 && x < width && y >= 0 && y < height;
      expect(life.play("A A:1").board).toBe(
        picture(
          (x, y) => inside(x - left, y - top) && bit((y - top) * width + x - left),
          wide ? WIDE : NARROW,
        ),
      );
      const rule = makeRule(pattern.birth, pattern.survival);
      const edges = wide ? pattern.wideEdges : pattern.edges;
      expect(life.world).toMatchObject({ rule, edges, paused: false });
      if (wide) life.play("20 A");
    }
  });

  test("the Gosper gun runs for ever", () => {
    expect(library("Gosper glider gun").play("A A UP*4 30").period).toBe(30);
  });

  test.for([
    ["as it is", "", [".O..O", "O....", "O...O", "OOOO."], 38, 30],
    ["turned", "MENU A B", ["OOO.", "O..O", "O...", "O...", ".O.O"], 38, 30],
    ["turned twice", "MENU A A B", [".OOOO", "O...O", "....O", "O..O."], 38, 30],
    ["turned all round", "MENU A*4 B", [".O..O", "O....", "O...O", "OOOO."], 38, 30],
    ["flipped", "MENU DOWN A B", ["O..O.", "....O", "O...O", ".OOOO"], 38, 30],
    ["flipped and turned", "MENU DOWN A UP A B", [".O.O", "O...", "O...", "O..O", "OOO."], 38, 30],
    ["moved", "LEFT*3 DOWN", [".O..O", "O....", "O...O", "OOOO."], 35, 31],
  ])("a stamp %s", ([, script, rows, left, top]) => {
    expect(library("LWSS").play(`${STAMP} ${script} A`).board).toBe(
      picture(shape(rows, left, top)),
    );
  });

  test("a stamp wraps round the torus, and stays whole inside walls", () => {
    const corners = (x, y) => (x === 0 || x === 79) && (y === 0 || y === 63);
    expect(library("block").play(`${STAMP} LEFT*40 UP*32 A`).board).toBe(picture(corners));
    const walled = library("block", true).play(`${STAMP} LEFT*45 UP*45 A`);
    expect(walled.board).toBe(picture(shape(["OO", "OO"], 0, 0)));
  });

  test("a stamp adds to the grid, and can be undone", () => {
    const life = library("pulsar", false, SPARSE).play(`${STAMP} A`);
    expect(life.ages.every((ages, x) => ages.every((age, y) => age || !SPARSE(x, y)))).toBe(true);
    expect(life.board).not.toBe(picture(SPARSE));
    expect(life.play("MENU DOWN*2 A").board).toBe(picture(SPARSE));
  });
});

describe("the desktop", () => {
  test("the mouse pauses the run and draws under the pointer, zoomed or not", () => {
    const life = new Player().load(EMPTY).play("B");
    life.console.send(pointWord(3, 4, true, true), pointWord(4, 4, true, false));
    expect(life.play("5").board).toBe(picture(shape(["OO"], 3, 4)));
    life.console.send(pointWord(3, 4, false, true));
    life
      .play(open("edit"))
      .console.send(pointWord(40, 32, true, true), pointWord(0, 0, true, false));
    expect(life.board).toBe(picture((x, y) => (x === 4 && y === 4) || (x === 40 && y === 32)));
  });

  test("a copy in the middle of a replay is of the generation that was asked for", () => {
    const { console } = new Player().play("250 LEFT:1");
    const cells = new Player().play("249").words;
    expect(console.send(copyWord()).lines).toEqual([
      `board ${CONWAY} 0`,
      ...Array.from(cells, String),
    ]);
  });

  test("a board loads from any screen", () => {
    const life = new Player().play(`${open("world")} A`).load(SPARSE, CONWAY, true);
    expect(life.board).toBe(picture(SPARSE));
    expect(life.says()).toContain("Play");
  });

  test("words that mean nothing change nothing", () => {
    const life = new Player().play("20 B");
    const words = [
      0,
      -1,
      5 << 28,
      loadWord(1, false),
      cellsWord(80, 0, 1),
      pointWord(80, 0, true, true),
    ];
    life.console.send(...words);
    expect(life.world).toMatchObject({ generation: 20, rule: CONWAY });
  });
});

import { describe, expect, test } from "vitest";
import { LIGHTGREEN } from "gamebuino-ts";
import { SaveFile } from "gamebuino-ts/testing";
import { finePointWord, loadWord, pointWord } from "../../game/desktop/protocol.ts";
import { NARROW, WIDE } from "../../game/engine/board.ts";
import { Edges } from "../../game/engine/edges.ts";
import { CONWAY } from "../../game/engine/rule.ts";
import { SLOT_BYTES, partBlock } from "../../game/storage/format.ts";
import { AGE_COLORS } from "../../game/view/palette.ts";
import { Player } from "./support/player.ts";
import { agesOf, nextAges, parseRule, picture, shape, soup } from "./support/reference.ts";
import { boardWords, open } from "./support/script.ts";

const GLIDER = ["OOO", "O..", ".O."];
const EMPTY = () => false;

const wide = (alive, rule = CONWAY, edges = Edges.Torus) =>
  new Player().load(alive, rule, edges, WIDE);
const wideAges = (age) => agesOf(age, 160, 128);

function agesOnScreen({ console }) {
  const pixels = console.picture;
  return wideAges((x, y) => AGE_COLORS.indexOf(pixels[y * 160 + x])).join();
}

describe("ages", () => {
  test.for([
    { rule: "B3/S23", edges: Edges.Torus, after15: 15 },
    { rule: "B3678/S34678", edges: Edges.Walls, after15: 1 },
  ])("are the pixels under $rule", ({ rule, edges, after15 }) => {
    const life = new Player().play(after15 === 1 ? `${open("options")} DOWN A MENU 75` : "1");
    const cells = soup(5, 0.5, WIDE);
    let ages = wideAges(cells);
    life.console.send(...boardWords(cells, parseRule(rule), edges, WIDE));
    for (let generation = 1; generation <= 18; generation++) {
      ages = nextAges(ages, parseRule(rule), edges === Edges.Walls, after15);
      if (generation > 1) life.play("1");
    }
    expect(agesOnScreen(life)).toBe(ages.join());
  });

  test("outlast the lines drawn over them, and the menus", () => {
    const life = wide(soup(5, 0.05, WIDE)).play("B 30 B 130");
    const before = agesOnScreen(life);
    expect(agesOnScreen(life.play("UP 80"))).toBe(before);
    expect(agesOnScreen(life.play(`${open("options")} MENU 80`))).toBe(before);
  });

  test("can be plain, and come back after the system has drawn", () => {
    const cells = soup(5, 0.3, WIDE);
    const life = wide(cells).play(`${open("options")} DOWN LEFT MENU 80`);
    life.console.framebuffer.fill(0x1234);
    life.console.repaint();
    const plain = AGE_COLORS.indexOf(LIGHTGREEN);
    expect(agesOnScreen(life)).toBe(wideAges((x, y) => (cells(x, y) ? plain : 0)).join());
  });
});

test("a refill has the chosen density, and its start is made again from its seed", () => {
  const life = new Player().play(`B ${open("world")} DOWN*2 LEFT*2 DOWN A 1 MENU`);
  expect(Math.abs(life.population / 204.8 - 30)).toBeLessThan(1.5);
  const { board } = life;
  expect(life.play(`B 9 ${open("restart", "world")} 2`).board).toBe(board);
});

test("stepping back is exact, before and after the checkpoint", () => {
  const life = wide(soup(2, 0.3, WIDE)).play("B:1 124 B");
  const boards = Array.from({ length: 6 }, () => life.play("RIGHT").words.join());
  for (const board of boards.reverse().slice(1)) {
    expect(life.play("LEFT").finishRewind().words.join()).toBe(board);
  }
});

test("the editor and a stamp reach the far corner, and are undone", () => {
  const life = wide(EMPTY).play(`${open("edit")} LEFT*81 UP*65 A B`);
  expect(life.board).toBe(picture(shape(["O"], 159, 127), WIDE));
  life.play(`${open("patterns")} DOWN*3 LEFT A DOWN A A 9`);
  expect(life.population).toBeGreaterThanOrEqual(702);
  expect(life.play("MENU DOWN*2 A").population).toBe(1);
});

test("the mouse draws on the cell under it, at any zoom", () => {
  const life = wide(EMPTY);
  life.console.send(finePointWord(159, 3, true, true), pointWord(4, 5, true, true));
  life.play(`${open("look")} A`).console.send(pointWord(0, 1, true, true));
  const drawn = ["159,3", "8,10", "60,48"];
  expect(life.board).toBe(picture((x, y) => drawn.includes(`${x},${y}`), WIDE));
});

test("a board that is pasted with the hold flag takes no step in that frame", () => {
  const life = new Player();
  const [, ...cells] = boardWords(shape(GLIDER, 100, 100), CONWAY, Edges.Torus, WIDE);
  life.console.send(loadWord(CONWAY, Edges.Torus, WIDE, true), ...cells);
  expect(life.world.generation).toBe(0);
  expect(life.play("1").world.generation).toBe(1);
});

describe("saves", () => {
  const [first, second] = [soup(1, 0.3, WIDE), soup(2, 0.3, WIDE)];
  const saved = (cells, save?) =>
    new Player({ save })
      .load(cells, parseRule("B36/S23"), Edges.Absorbing, WIDE)
      .play(`${open("slots")} LEFT*2 DOWN A 1 ${save ? "A 1" : ""}`).console.save;

  test("a wide board comes back with its rule and edges", () => {
    const life = new Player({ save: saved(first) }).play(`${open("slots")} LEFT*2 A`);
    expect(life.board).toBe(picture(first, WIDE));
    expect(life.world).toMatchObject({ rule: parseRule("B36/S23"), edges: Edges.Absorbing });
  });

  test.for([1, 4])("one that was cut off after %i parts is noticed", (written) => {
    const old = saved(first);
    const [file, newer] = [SaveFile.parse(old), SaveFile.parse(saved(second, old))];
    for (let part = 0; part < written; part++) {
      file.setBlob(partBlock(8, part), newer.getBlob(partBlock(8, part)), SLOT_BYTES);
    }
    const life = new Player({ save: file.toBytes() });
    expect(life.says(`${open("slots")} LEFT*2 A`)).toMatch(/Damaged.*Not loaded/);
  });
});

describe.for([NARROW, WIDE])("the view of the world $width wide", (size) => {
  const lit = ({ console }) => console.framebuffer.slice(7 * 80, 57 * 80).filter(Boolean).length;
  const pixelsACell = size === WIDE ? 4 : 16;

  test("follows a glider round the torus at top speed, past a block", () => {
    const [glider, block] = [shape(GLIDER, 30, 30), shape(["OO", "OO"], 5, 50)];
    const life = new Player().load((x, y) => glider(x, y) || block(x, y), CONWAY, false, size);
    life.play(`UP*4 ${open("look")} LEFT:${size === WIDE ? 22 : 1} MENU A B`);
    for (let i = 0; i < 25; i++) expect(lit(life.play(i ? "5" : "80"))).toBe(5 * pixelsACell);
  });

  test("pans over the seam while the run goes on", () => {
    const life = new Player().load(
      (x, y) => (x + 1) % size.width < 2 && y >> 1 === size.height / 4,
      CONWAY,
      false,
      size,
    );
    const moves = size.width / 2;
    expect(lit(life.play(`B ${open("look")} A B 80`))).toBe(0);
    expect(lit(life.play(`MENU A RIGHT*${moves} B 80`))).toBe(4 * pixelsACell);
    expect(life.world.generation).toBeGreaterThan(200);
  });
});

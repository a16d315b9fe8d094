import { describe, expect, test } from "vitest";
import { pointWord } from "../../game/desktop/protocol.ts";
import { NARROW, WIDE, isAlive } from "../../game/engine/board.ts";
import { Edges } from "../../game/engine/edges.ts";
import { CONWAY } from "../../game/engine/rule.ts";
import { BACKUP_SLOT } from "../../game/storage/format.ts";
import { Slots } from "../../game/tools/slots.ts";
import { Player } from "./support/player.ts";
import { parseRule, picture, shape, soup } from "./support/reference.ts";
import { boardWords, open } from "./support/script.ts";

const HIGHLIFE = parseRule("B36/S23");
const BLOCK = shape(["OO", "OO"], 5, 5);
const KEPT = "Old board kept";

/** Paused on the grid at generation 9 of a board that was edited and never saved, and its start. */
function drawn(size, start = {}) {
  const life = new Player(start).load(soup(3, 0.2, size), HIGHLIFE, Edges.Walls, size);
  const { board } = life.play(`${open("edit")} A B`);
  return { life: life.play("RIGHT*9"), board };
}

function backupOf(life) {
  const slots = life.console.save && new Slots("SAVE.SAV", life.console.save);
  if (!slots?.holds(BACKUP_SLOT)) return undefined;
  const { board, world, rule, edges } = slots.get(BACKUP_SLOT);
  return { board: picture((x, y) => isAlive(board, x, y, world), world), rule, edges };
}

describe.for([NARROW, WIDE])("an unsaved board $width wide", (size) => {
  const asDrawn = (board) => ({ board, rule: HIGHLIFE, edges: "walls" });

  test.for([
    ["a refill is edited", `A 2 ${open("edit")} A B`],
    ["a refill is stamped on", `A 2 ${open("patterns")} A DOWN A A B`],
    ["another is drawn after Clear", `${open("edit")} MENU UP A B A B`],
    ["its run changes rule", `${open("world")} A RIGHT MENU`],
    ["its run changes edges", `${open("world")} DOWN A MENU`],
  ])("is backed up when %s, and the screen says so", ([, script]) => {
    const { life, board } = drawn(size);
    expect(life.says(`${script} 1`)).toContain(KEPT);
    expect(backupOf(life.play("RIGHT*2"))).toEqual(asDrawn(board));
  });

  test.for([
    ["on the grid", "", NARROW],
    ["on the grid", "", WIDE],
    ["set aside", "A 2", NARROW],
    ["set aside", "A 2", WIDE],
  ])("that is %s is backed up when a file is dropped", ([, script, droppedSize]) => {
    const { life, board } = drawn(size);
    life.play(script).console.step(0, boardWords(BLOCK, CONWAY, false, droppedSize));
    expect(life.says("2")).toContain(KEPT);
    expect(life.board).toBe(picture(BLOCK, droppedSize));
    expect(backupOf(life)).toEqual(asDrawn(board));
  });

  test("stays in the backup while the run tries one edge after another", () => {
    const { life, board } = drawn(size);
    life.play(`${open("world")} DOWN A MENU RIGHT MENU A DOWN A MENU RIGHT`);
    expect(backupOf(life)).toEqual(asDrawn(board));
  });

  test("is backed up when its run moves to the other world", () => {
    const life = new Player().load(shape(["OOO"], 30, 30), HIGHLIFE, Edges.Walls, size);
    const { board } = life.play(`${open("edit")} A B`);
    expect(life.says(`RIGHT ${open("world")} UP*2 A 2 MENU 1`)).toContain(KEPT);
    expect([life.world.size.width + size.width, life.population]).toEqual([240, 3]);
    expect(backupOf(life)).toEqual(asDrawn(board));
  });

  test("loads from the backup after a restart, which cannot be saved over", () => {
    const { life, board } = drawn(size);
    life.play(`A 2 ${open("edit")} A B`);
    const later = new Player({ save: life.console.save });
    expect(later.says(`${open("slots")} LEFT DOWN A`)).toMatch(/Backup.*Not saved/);
    expect(later.play("UP A 2").board).toBe(board);
    expect(later.world).toMatchObject({ rule: HIGHLIFE, edges: Edges.Walls });
  });

  test("comes back with its past when a stray click is undone", () => {
    const { life, board } = drawn(size);
    const { words } = life;
    life.console.send(pointWord(0, 0, life.board[0] === ".", true));
    life.play(`${open("edit")} MENU A A`).finishRewind();
    expect([life.world.generation, life.words]).toEqual([9, words]);
    expect(life.play(`${open("restart")} 2`).board).toBe(board);
  });

  test.for([
    ["it comes back after a refill", `A 2 LEFT 30 RIGHT`],
    ["it is edited again", `${open("edit")} A B RIGHT`],
    ["it was saved", `${open("slots")} DOWN A 2 MENU A 2 ${open("edit", "slots")} A B RIGHT`],
  ])("leaves the backup alone when %s", ([, script]) => {
    expect(backupOf(drawn(size).life.play(script))).toBeUndefined();
  });
});

test("saving a second board does not count for the first", () => {
  const { life } = drawn(NARROW);
  life.play(`A 2 ${open("edit")} A B ${open("slots")} DOWN A MENU`);
  life.play(`${open("edit", "slots")} MENU A A`).finishRewind();
  expect(life.says(`${open("slots")} A`)).toContain("Lose your board?");
});

test("a board that the player gives up for a slot does not replace the backup", () => {
  const { life, board } = drawn(NARROW);
  life.play(`A 2 ${open("edit")} A B ${open("slots")} LEFT A A RIGHT`);
  expect(backupOf(life).board).toBe(board);
});

test("with no card the screen warns while undo can still bring the board back", () => {
  const { life } = drawn(NARROW, { card: false });
  const { words } = life;
  expect(life.says(`A 2 ${open("edit")} A B 1`)).toContain("board is not kept");
  expect(life.play(`${open("edit")} MENU A A`).finishRewind().words).toEqual(words);
});

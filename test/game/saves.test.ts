import { describe, expect, test } from "vitest";
import { Fault, SaveFile } from "gamebuino-ts/testing";
import { CONWAY } from "../../game/engine/rule.ts";
import { SETTINGS_BYTES, SLOT_BYTES, SettingAt, seal } from "../../game/storage/format.ts";
import { fixture } from "./support/oracle.ts";
import { Player } from "./support/player.ts";
import { parseRule, picture, shape, soup } from "./support/reference.ts";
import { open } from "./support/script.ts";

const VERSION_1 = new Uint8Array(fixture("version-1.sav"));
const SLOTS = open("slots");

const restart = (life) => new Player({ save: life.console.save });

function altered(block, change) {
  const file = SaveFile.parse(VERSION_1);
  const blob = file.getBlob(block).slice();
  change(blob);
  file.setBlob(block, blob, block === 0 ? SETTINGS_BYTES : SLOT_BYTES);
  return file.toBytes();
}

describe("format 1", () => {
  test("its settings open", () => {
    const life = new Player({ save: VERSION_1 });
    expect(life.world).toMatchObject({ rule: parseRule("B36/S23"), edges: 1 });
    expect(life.says(open("options"))).toMatch(/50\/s.*Cycling.*Graph.*LightsOffSoundOff/);
    expect(life.says("B UP A")).toMatch(/Walls.*30%.*refillOn.*HighLife/);
  });

  test("its boards open, with their rule and edges", () => {
    const life = new Player({ save: VERSION_1 }).play(`${SLOTS} A`);
    expect(life.board).toBe(picture(shape(["OOO", "O..", ".O."], 38, 30)));
    expect(life.world).toMatchObject({ rule: CONWAY, edges: 0, paused: true });
    life.play("MENU A LEFT*2 A");
    expect([life.population, life.world.edges]).toEqual([36, 1]);
  });

  test("a custom rule in force stays among the named ones after a board is loaded", () => {
    const custom = parseRule("B34/S23");
    const life = new Player({ save: altered(0, (blob) => seal(blob, custom, 0)) });
    life.play(`${SLOTS} A ${open("world", "slots")} A LEFT B`);
    expect(life.world.rule).toBe(custom);
  });

  test("saving a board again writes the same bytes", () => {
    const life = new Player({ save: VERSION_1 }).play(`${SLOTS} A MENU A DOWN A`);
    expect(life.says("A")).toContain("Saved");
    expect(life.console.save).toEqual(VERSION_1);
  });
});

test("eight boards, each with its rule and edges, outlast a restart", () => {
  const boards = Array.from({ length: 8 }, (_, i) => [
    soup(i, 0.1 * i),
    CONWAY ^ (2 << i),
    i % 2 === 0,
  ]);
  const life = new Player().play(`${SLOTS} MENU`);
  for (const board of boards) life.load(...board).play("MENU A DOWN A RIGHT MENU");
  const later = restart(life).play(`${SLOTS} LEFT MENU`);
  for (const [alive, rule, walls] of boards) {
    expect(later.play("MENU A RIGHT A").board).toBe(picture(alive));
    expect(later.world).toMatchObject({ rule, edges: Number(walls) });
  }
});

test("settings are written only when they change", () => {
  const life = new Player().play(`${open("options")} MENU`);
  expect(SaveFile.parse(life.console.save).getBlob(0)).toBeUndefined();
  life.play(`MENU A A DOWN A DOWN A DOWN A DOWN A B UP A A RIGHT B DOWN A DOWN A DOWN A MENU`);
  expect(restart(life).settings).toEqual(life.settings);
  expect(life.settings).not.toEqual(new Player().settings);
  expect(restart(life).world).toMatchObject({ rule: parseRule("B36/S23"), edges: 1 });
});

test("a missing card is reported on loading and on saving, and the game plays on", () => {
  const life = new Player({ card: false }).play("20");
  expect(life.says(`${SLOTS} A`)).toContain("No SD cardLoadSaveNot loaded");
  expect(life.says("DOWN A")).toContain("No SD cardLoadSaveNot saved");
  expect(life.says("B UP A A MENU")).toContain("No SD card:settings not saved");
  expect(life.world.generation).toBeGreaterThan(20);
});

const flipCell = (blob) => (blob[40] ^= 1);
const makeNewer = (blob) => (blob[4] = 3);

describe.for([
  ["a bad checksum", flipCell, "Damaged"],
  ["a newer version", makeNewer, "From newer version"],
  ["only zeros", (blob) => blob.fill(0), "Damaged"],
  ["B0 under a good checksum", (blob) => seal(blob, CONWAY | 1, false), "Damaged"],
])("a slot with %s", ([, change, message]) => {
  const save = altered(1, change);

  test("says so and does not load", () => {
    const life = new Player({ save }).play("20 B");
    const { board } = life;
    expect(life.says(`${SLOTS} A`)).toContain(message);
    expect(life.board).toBe(board);
  });

  test("is replaced only after a yes", () => {
    const life = new Player({ save });
    expect(life.says(`${SLOTS} DOWN A`)).toContain("Replace it?");
    expect(life.play("B").console.save).toEqual(save);
    expect(life.says("A A")).toContain("B36/S23");
  });
});

describe.for([
  ["a bad checksum", flipCell, "damaged"],
  ["a newer version", makeNewer, "a newer version"],
  [
    "a speed that does not exist",
    (blob) => ((blob[SettingAt.Speed] = 99), seal(blob, CONWAY, false)),
    "damaged",
  ],
])("settings with %s", ([, change, message]) => {
  const save = altered(0, change);

  test("are reported, and the game plays with its defaults", () => {
    const life = new Player({ save });
    expect(life.says()).toContain(message);
    expect(life.play("199").console.hash).toBe(new Player().play("200").console.hash);
    expect(life.play(`${SLOTS} A`).population).toBe(5);
    expect(life.console.save).toEqual(save);
  });

  test("are replaced only after a yes", () => {
    const life = new Player({ save });
    expect(life.says(`${open("options")} A MENU`)).toContain("Replace them?");
    expect(life.play("B 10").console.save).toEqual(save);
    expect(restart(life.play("MENU A A MENU A")).settings).toEqual(life.settings);
  });
});

test("blocks that this version does not use are kept", () => {
  const file = SaveFile.parse(VERSION_1);
  file.setInteger(63, 1234);
  file.setBlob(9, Uint8Array.of(5, 6, 7), 3);
  const life = new Player({ save: file.toBytes() }).play(`${SLOTS} RIGHT DOWN A B UP A A MENU`);
  const after = SaveFile.parse(life.console.save);
  expect(after.getBlob(2)).toHaveLength(SLOT_BYTES);
  expect([after.getInteger(63), [...after.getBlob(9)]]).toEqual([1234, [5, 6, 7]]);
});

test("a file that would halt the library is a fault", () => {
  const file = SaveFile.create("GameOfLife", 64);
  file.setInteger(0, 1);
  expect(() => new Player({ save: file.toBytes() })).toThrow(Fault);
  expect(() => new Player({ save: SaveFile.create("Other", 64).toBytes() })).toThrow(Fault);
});

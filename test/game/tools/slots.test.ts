import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../common/user-error.ts";
import { SaveFile } from "../../../emulator/console/save-file.ts";
import { partBlock } from "../../../game/storage/format.ts";
import { patternOf, sceneOf } from "../../../game/tools/scene.ts";
import { Slots } from "../../../game/tools/slots.ts";
import { WIDE_WORLD } from "../../../game/tools/world.ts";
import { anyBoard, GLIDER, ruleOf } from "./support.ts";

const glider = sceneOf({ cells: GLIDER, rule: ruleOf("Life") });
const open = (bytes) => new Slots("SAVE.SAV", bytes);

/** A save with a glider in slot 1, after an edit. */
function saveWith(edit = () => {}) {
  const slots = open();
  slots.put(1, glider, false);
  const file = SaveFile.parse(slots.toBytes());
  edit(file);
  return file.toBytes();
}

const withByte = (at, value) => (file) => file.setBlob(1, file.getBlob(1).with(at, value));

test("any board comes back from any slot", () => {
  const property = fc.property(anyBoard, fc.integer({ min: 1, max: 8 }), (board, slot) => {
    const slots = open(saveWith());
    slots.put(slot, sceneOf(board), false);
    expect(patternOf(open(slots.toBytes()).get(slot))).toEqual(board);
  });
  fc.assert(property, { seed: 3, numRuns: 30 });
});

test.for([64, 100])("put keeps all else in a file of %i blocks", (count) => {
  const before = saveWith((file) => {
    file.resize(count);
    file.setBlob(0, Uint8Array.of(1, 2, 3), 64);
    file.setBlob(3, Uint8Array.of(9), 672);
    file.setInteger(count - 1, -7);
  });
  const slots = open(before);
  slots.put(2, glider, false);
  const after = SaveFile.parse(slots.toBytes());
  const contents = (file) => [
    file.blockCount,
    file.getInteger(count - 1),
    ...[0, 1, 3].map((block) => file.getBlob(block)),
  ];
  expect(contents(after)).toEqual(contents(SaveFile.parse(before)));
});

test("put makes room in a file with few blocks", () => {
  const slots = open(saveWith((file) => file.resize(2)));
  slots.put(8, glider, false);
  expect([slots.get(1), slots.get(8)]).toEqual([glider, glider]);
});

test("an empty slot is refused with those in use", () => {
  expect(() => open(saveWith()).get(2)).toThrow("Slot 2 of SAVE.SAV is empty. Slots in use: 1.");
});

test.for([
  ["damaged", withByte(100, 0xff)],
  ["damaged", (file) => file.setBlob(1, new Uint8Array(32))],
  ["newer version", withByte(4, 3)],
])("a slot that is %s is not read, and is replaced only by force", ([complaint, edit]) => {
  const slots = open(saveWith(edit));
  expect(() => slots.get(1)).toThrow(complaint);
  expect(() => slots.put(1, glider, false)).toThrow("--force");
  slots.put(1, glider, true);
  expect(slots.get(1)).toEqual(glider);
});

test.for([
  ["another game", SaveFile.create("Snake", 64).toBytes()],
  ["integer in block 5", saveWith((file) => file.setInteger(5, 1))],
  ["integer in block 9", saveWith((file) => file.setInteger(9, 1))],
  ["cut short", saveWith().subarray(0, 400)],
  ["not a save", new Uint8Array()],
])("refuses a file with the complaint: %s", ([complaint, bytes]) => {
  expect(() => open(bytes)).toThrow(complaint);
});

test("a wide board that was half written over another is noticed", () => {
  const fileWith = (cells) => {
    const slots = open();
    slots.put(3, sceneOf({ cells, rule: ruleOf("Life"), world: WIDE_WORLD }), false);
    return SaveFile.parse(slots.toBytes());
  };
  for (const part of [0, 1, 2, 3].map((each) => partBlock(3, each))) {
    const [mixed, lacking] = [fileWith(GLIDER), fileWith(GLIDER)];
    mixed.setBlob(part, fileWith(["OOO"]).getBlob(part));
    lacking.delete(part);
    for (const slots of [mixed, lacking].map((file) => open(file.toBytes()))) {
      expect(() => slots.get(3)).toThrow("half written");
      expect(() => slots.put(3, glider, false)).toThrow("--force");
    }
  }
});

test("a changed byte gives the same board or a refusal", () => {
  const good = saveWith();
  for (let at = 0; at < good.length; at++) {
    try {
      expect(open(good.with(at, good[at] ^ 0x41)).get(1)).toEqual(glider);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  }
});

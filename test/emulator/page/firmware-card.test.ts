import { expect, test } from "vitest";
import { registersBin } from "../../../bench/whole-console.ts";
import { SaveFile } from "../../../emulator/console/index.ts";
import { FirmwareCard } from "../../../emulator/page/firmware/card.ts";
import { FirmwareRunner } from "../../../emulator/page/firmware/runner.ts";
import { maskOf } from "../../../emulator/page/input/buttons.ts";
import { blocksOf } from "../../../emulator/page/keeping/blocks.ts";
import { Storage } from "../../../emulator/page/keeping/storage.ts";
import { needs } from "../../support/tools.ts";
import { shelf } from "./shelf.ts";

const PATH = "Hopper/SAVE.SAV";

function saveOf(blocks, name = "Hopper") {
  const file = SaveFile.create(name, 4);
  for (const [block, value] of Object.entries(blocks)) file.setInteger(Number(block), value);
  return file.toBytes();
}

function openTab(local) {
  const card = new FirmwareCard([], new Storage("Test", () => local));
  card.load();
  return card;
}

const values = (save) => Object.fromEntries(blocksOf(save));
const stored = (local) => values(openTab(local).files.get(PATH));
const earlier = (local) =>
  openTab(local)
    .earlierFiles()
    .map(({ save }) => values(save));

test("a second tab drops no block and lowers no record", () => {
  const local = shelf();
  const [one, two] = [openTab(local), openTab(local)];
  expect(one.change([[PATH, saveOf({ 0: 27, 1: 5 })]])).toEqual([]);
  expect(two.change([[PATH, saveOf({ 2: 6 })]])).toEqual([]);
  expect(stored(local)).toEqual({ 0: 27, 1: 5, 2: 6 });

  expect(two.change([[PATH, saveOf({ 0: 13, 2: 6 })]])[0]).toContain("keeps block 0");
  expect(two.change([[PATH, saveOf({ 0: 13, 1: 7, 2: 6 })]])[0]).toContain("saved over block 1");
  expect(stored(local)).toEqual({ 0: 27, 1: 7, 2: 6 });
  expect(earlier(local)).toContainEqual({ 0: 27, 1: 5, 2: 6 });
  expect(earlier(local)).toContainEqual({ 0: 13, 1: 5, 2: 6 });
});

test("a save that a firmware deletes, or that an import replaces, can be had again", () => {
  const local = shelf();
  const card = openTab(local);
  card.change([[PATH, saveOf({ 0: 1 })]]);
  const file = { name: "old.sav", bytes: saveOf({ 0: 2 }) };
  card.replace(card.pathFor(file), file.bytes);
  expect(stored(local)).toEqual({ 0: 2 });
  card.load();
  card.change([[PATH, undefined]]);
  expect(stored(local)).toEqual({});
  expect(earlier(local)).toEqual(expect.arrayContaining([{ 0: 2 }, { 0: 1 }]));
});

test("a save is refused if it is damaged, or if its folder is not certain", () => {
  const card = openTab(shelf());
  const pathFor = (bytes) => () => card.pathFor({ name: "a.sav", bytes });
  expect(pathFor(saveOf({}).slice(0, 12))).toThrow("damaged");
  expect(pathFor(saveOf({}))).toThrow("not on this card");
  card.change(["Hopper/", "Hoppy/"].map((folder) => [folder, new Uint8Array()]));
  expect(pathFor(saveOf({}))).toThrow("any of Hopper/, Hoppy/");
});

test("a screenshot, or a save that the browser refuses, is at risk until it is downloaded", () => {
  const card = openTab(shelf(10));
  expect(card.change([["Hopper/TITLESCREEN.GMV", Uint8Array.of(1)]])).toEqual([]);
  expect(card.isAtRisk).toBe(false);
  for (const path of ["Hopper/REC/00000.BMP", PATH]) {
    expect(card.change([[path, saveOf({ 0: 1 })]])[0]).toContain("unless you save the card");
    expect(card.isAtRisk).toBe(true);
    card.noteDownload();
    expect(card.isAtRisk).toBe(false);
  }
});

test("a firmware that saves in every frame has its save reported meanwhile", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const card = new Map([["DEMO/SAVE.SAV", Uint8Array.of(0)]]);
  const bin = await registersBin();
  const runner = new FirmwareRunner({ bin, card, powerOn: false, seed: 1, functions: [] });
  const changes = Array.from(
    { length: 125 },
    () => runner.advance({ millis: 20, buttons: maskOf("DOWN") }).changes,
  ).flat();
  expect(changes.map(([path]) => path)).toEqual(["DEMO/SAVE.SAV", "DEMO/SAVE.SAV"]);
  expect(changes[1][1][0]).toBeGreaterThan(changes[0][1][0] + 20);
});

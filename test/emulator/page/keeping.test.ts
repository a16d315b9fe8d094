import { setImmediate as turn } from "node:timers/promises";
import fc from "fast-check";
import { gb } from "gamebuino-ts";
import { expect, test, vi } from "vitest";
import { SaveFile } from "../../../emulator/console/index.ts";
import { DEFAULT_START } from "../../../emulator/inputs.ts";
import { Buttons } from "../../../emulator/page/input/buttons.ts";
import { blocksOf } from "../../../emulator/page/keeping/blocks.ts";
import { Card } from "../../../emulator/page/keeping/card.ts";
import { EarlierRuns } from "../../../emulator/page/keeping/earlier-runs.ts";
import { Keeper } from "../../../emulator/page/keeping/keeper.ts";
import { Storage } from "../../../emulator/page/keeping/storage.ts";
import { Player } from "../../../emulator/page/run/player.ts";
import { Runner } from "../../../emulator/page/run/runner.ts";
import { shelf } from "./shelf.ts";

/** A word is a block and a value. Block 0 is an integer; 255 deletes; block 9 saves all again. */
const game =
  ({ bonus = 0, blocks = 8, savesAtStart = false, size = 1 }) =>
  () => ({
    setup() {
      gb.save.config(blocks, [{ block: 1, type: 1, length: size }]);
      if (savesAtStart) gb.save.set(7, 1);
    },
    receive(word) {
      const [block, value] = [word >> 8, word & 255];
      const blob = new Uint8Array(1);
      if (value === 255) gb.save.del(block);
      else if (block === 9) gb.save.set(1, (gb.save.get(1, blob), blob));
      else gb.save.set(block, block === 0 ? value + bonus : [value + bonus]);
    },
    loop() {},
  });

const values = (save) =>
  Object.fromEntries([...blocksOf(save)].map(([number, block]) => [number, block[0] ?? block]));

async function openTab(local = shelf(), options = {}, ownShelf = shelf()) {
  const runner = new Runner(({ code }) => game(JSON.parse(code)));
  const machine = { ask: async (request) => runner.handle(request), abandon() {} };
  const player = new Player(machine, new Buttons(), {
    ...{ played() {}, dropped() {}, recordingEnded() {} },
    saved: (write) => keeper.saved(write),
    tookOver: (run) => keeper.tookOver(run),
  });
  const card = new Card("Test", new Storage("Test", () => local));
  const runs = new EarlierRuns("Test", new Storage("Test", () => ownShelf));
  const told = {
    nextStart: () => DEFAULT_START,
    warn: vi.fn(),
    fellBehind: vi.fn(),
    poweredOn() {},
  };
  const keeper = new Keeper(player, card, runs, told);
  const settle = async () => {
    for (let count = 0; count < 3; count++) {
      await turn();
      keeper.update();
      player.tick(41);
    }
    await turn();
    keeper.update();
  };
  const edit = (next) => {
    player.timeline.setProgram({ name: "Test", script: { code: JSON.stringify(next) } });
    return settle();
  };
  const save = (block, value) => (player.send([block * 256 + value]), settle());
  const reload = () => (runs.store(player.run), openTab(local, options, ownShelf));
  const stored = () => values(card.save);
  const kept = () => card.kept.list().map((each) => values(each.save));
  await edit(options);
  return { player, keeper, card, runs, told, local, settle, edit, save, reload, stored, kept };
}

test("after any actions in two tabs, each saved block is stored or can be restored", async () => {
  const kinds = ["save", "save", "save", "scrub", "play", "edit", "reload", "recording"];
  const more = ["erase", "undo", "restart", "restore", "go back"];
  const action = fc.tuple(fc.nat(1), fc.constantFrom(...kinds, ...more), fc.nat(30));
  const holds = async (actions) => {
    const local = shelf();
    const tabs = [await openTab(local), await openTab(local)];
    const bonuses = [0, 0];
    const saved = [];
    /** The slots that must be on the card itself, since the player has not asked otherwise. */
    let due = {};
    for (const [index, kind, number] of actions) {
      const tab = tabs[index];
      const { player, keeper, card, runs } = tab;
      const pick = (list) => list[number % list.length];
      if (kind === "save" && saved.length < 12) {
        const [block, value] = [number % 4, 1 + ((7 * saved.length) % 12)];
        await tab.save(block, value);
        saved.push([block, value + bonuses[index]]);
        if (block > 0) due[block] = value + bonuses[index];
      }
      if (kind === "scrub") player.seek(number);
      if (kind === "play") player.isPaused = false;
      if (kind === "edit") await tab.edit({ bonus: (bonuses[index] = 20 * (number % 8)) });
      if (kind === "reload") [tabs[index], bonuses[index]] = [await tab.reload(), 0];
      if (kind === "recording") {
        const { track } = tabs[number % 2].player.timeline;
        keeper.openRecording(track.recordingUpTo(track.length));
      }
      if (kind === "erase") keeper.replaceCard(null, "erase");
      if (kind === "restart") keeper.restart();
      if (kind === "go back" && pick(runs.list)) keeper.goBack(pick(runs.list));
      if (kind === "restore" && pick(card.kept.list()))
        keeper.replaceCard(pick(card.kept.list()).save, "restore");
      const asked = kind === "undo" ? keeper.undoable : kind;
      if (kind === "undo") keeper.undo();
      if (["erase", "restore", "overwrite"].includes(asked)) due = {};
      await tabs[index].settle();
      expect(tab.stored()).toMatchObject(due);
    }
    const later = await openTab(local);
    const cards = [later.stored(), ...later.kept()];
    expect(saved.filter(([block, value]) => !cards.some((each) => each[block] === value))).toEqual(
      [],
    );
  };
  const actions = fc.array(action, { minLength: 10, maxLength: 40, size: "max" });
  await fc.assert(fc.asyncProperty(actions, holds), { seed: 10, numRuns: 200 });
});

test("a run that has not seen a block cannot delete it, or put its own old value back", async () => {
  const first = await openTab();
  await first.save(1, 5);
  const second = await openTab(first.local);
  await first.save(1, 6);
  await second.save(9, 0);
  await second.save(1, 255);
  expect([second.stored(), second.told.warn.mock.calls.length]).toEqual([{ 1: 6 }, 1]);
  await first.save(1, 255);
  expect(first.stored()).toEqual({});
});

test("the blocks that one frame saves over unseen ones win or lose together", async () => {
  const first = await openTab();
  await first.save(1, 5);
  const second = await openTab(first.local);
  const saveAtOnce = (tab, blocks) => {
    tab.player.send(Object.entries(blocks).map(([block, value]) => block * 256 + value));
    return tab.settle();
  };
  await saveAtOnce(first, { 0: 27, 1: 6, 2: 6 });
  await saveAtOnce(second, { 1: 5, 2: 7 });
  expect(second.stored()).toEqual({ 0: 27, 1: 5, 2: 7 });
  await first.save(3, 1);
  await saveAtOnce(second, { 0: 13, 3: 2, 4: 2 });
  expect(second.stored()).toEqual({ 0: 27, 1: 5, 2: 7, 3: 1, 4: 2 });
  expect(second.kept()).toContainEqual({ 0: 13, 1: 5, 2: 7, 3: 2, 4: 2 });
});

test("saving the same again reaches a card that has lost it", async () => {
  const first = await openTab();
  await first.save(1, 5);
  (await openTab(first.local)).keeper.replaceCard(null, "erase");
  await first.save(1, 5);
  expect(first.stored()).toEqual({ 1: 5 });
});

test("an edit that leaves the game fewer blocks drops none from the card", async () => {
  const tab = await openTab();
  await tab.save(6, 5);
  tab.keeper.restart();
  await tab.edit({ blocks: 3 });
  await tab.save(1, 2);
  expect([tab.stored(), tab.keeper.isBehind]).toEqual([{ 1: 2, 6: 5 }, false]);
});

test("Undo reaches past a second erase, and keeps what was saved since", async () => {
  const tab = await openTab(shelf(), { savesAtStart: true });
  await tab.save(1, 5);
  for (let count = 0; count < 2; count++) {
    tab.keeper.replaceCard(null, "erase");
    await tab.settle();
  }
  await tab.save(2, 6);
  tab.keeper.undo();
  expect(tab.stored()).toEqual({ 1: 5, 2: 6, 7: 1 });
});

test("a game that saves all the time pushes out neither an erased card nor a replaced slot", async () => {
  const tab = await openTab();
  await tab.save(2, 9);
  tab.keeper.replaceCard(null, "erase");
  for (const value of [5, 6]) await tab.save(1, value);
  await tab.save(3, 1);
  await tab.save(3, 2);
  for (let count = 1; count < 100; count++) await tab.save(0, count);
  expect(tab.kept()).toHaveLength(13);
  expect(tab.kept()).toEqual(expect.arrayContaining([{ 2: 9 }, { 1: 6, 3: 1 }]));
  expect(
    tab
      .kept()
      .slice(0, 6)
      .map((each) => each[0]),
  ).toEqual([99, 98, 97, 96, 95, 94]);
});

test("in a full storage the card comes first, and a card that does not fit is told of", async () => {
  const tab = await openTab(shelf(5000), { size: 1000 });
  for (let value = 1; value < 20; value++) await tab.save(1, value);
  await tab.save(2, 1);
  expect((await openTab(tab.local)).stored()).toEqual({ 1: 19, 2: 1 });
  expect(tab.told.warn).not.toHaveBeenCalled();

  const tight = await openTab(shelf(2000), { size: 1000 });
  await tight.save(1, 3);
  tight.keeper.replaceCard(null, "erase");
  expect((await openTab(tight.local)).kept()).toEqual([{ 1: 3 }]);

  const cramped = await openTab(shelf(100), { size: 1000 });
  await cramped.save(1, 4);
  expect([cramped.stored(), cramped.card.isAtRisk]).toEqual([{ 1: 4 }, true]);
  expect(cramped.told.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Export it"));
});

test("what the storage holds is read with care, and never thrown away", async () => {
  const local = shelf();
  local.setItem("gbts/1/Test/SAVE.SAV", "not a save!");
  local.setItem(
    "gbts/1/Test/cards/1-a",
    '{"version":1,"time":1,"reason":"erased","save":"VGVzdAEAAAAAAIAJAAAA"}',
  );
  local.setItem("gbts/1/Test/cards/2-b", '{"version":2}');
  local.setItem("gbts/1/Test/cards/3-c", "{");
  const tab = await openTab(local);
  await tab.save(1, 5);
  expect(tab.card.kept.list().map(({ reason }) => reason)).toEqual(["saved", "damaged", "erased"]);
  const [, damaged, erased] = tab.card.kept.list();
  expect(new TextDecoder().decode(damaged.save)).toBe("not a save!");
  expect(SaveFile.parse(erased.save).getInteger(0)).toBe(9);
  expect(local.getItem("gbts/1/Test/cards/2-b")).not.toBeNull();
});

test("a run with input outlasts any number of restarts, and a reload", async () => {
  const tab = await openTab();
  await tab.save(1, 5);
  const { track, position } = tab.player.run;
  for (let count = 0; count < 40; count++) tab.keeper.restart();
  tab.keeper.undo();
  expect(tab.player.run).toEqual({ track, position });

  const again = await tab.reload();
  again.keeper.undo();
  expect(again.player.timeline.track.recordingUpTo(position)).toEqual(
    track.recordingUpTo(position),
  );
});

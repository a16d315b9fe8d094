import fc from "fast-check";
import { expect, test } from "vitest";
import { SaveFile } from "../../../emulator/console/index.ts";
import { DEFAULT_START } from "../../../emulator/inputs.ts";
import { blocksOf, fromBase64 } from "../../../emulator/page/keeping/blocks.ts";
import { formatRecording } from "../../../emulator/recording/index.ts";
import { Dice } from "../../fuzz/generator/dice.ts";
import { copyOfGame, eventually, play } from "./browser.ts";

const values = (save) =>
  Object.fromEntries([...blocksOf(save)].map(([number, block]) => [number, block[0] ?? block]));

async function stored({ page }) {
  const text = await page.evaluate("localStorage['gbts/1/Saver/SAVE.SAV']");
  return values(text && fromBase64(text));
}

/** Returns once the frame that saved is on the screen. */
async function save(tab, block, value) {
  await tab.page.evaluate(
    "document.querySelector('[data-panel=log][aria-expanded=false]')?.click()",
  );
  await tab.drop("order.txt", `${block} ${value}`);
  await eventually(() => tab.text("#log")).toMatch(new RegExp(`took ${256 * block + value}\n$`));
}

const recordingOf = (fields, game = "Saver") =>
  formatRecording({ ...DEFAULT_START, buttons: new Uint8Array(5), messages: [], ...fields }, game);

async function start(context) {
  const game = copyOfGame("saving-game");
  const tab = await play(context, game.entry);
  await tab.letPass(3);
  return { tab, ...game };
}

test("a second tab drops no slot and lowers no record", async (context) => {
  const { tab } = await start(context);
  const other = await tab.openAgain();
  await save(tab, 1, 5);
  await save(tab, 0, 27);
  await other.expectToast("Your card holds a save that this run has not seen");
  await save(other, 2, 6);
  await save(other, 0, 13);
  await eventually(() => other.text("#toast")).toContain("Your card keeps its own block 0");
  expect(await stored(other)).toEqual({ 0: 27, 1: 5, 2: 6 });

  await save(other, 1, 7);
  await eventually(() => other.text("#toast")).toContain("saved over block 1");
  expect(await stored(other)).toEqual({ 0: 27, 1: 7, 2: 6 });
  await other.click("Undo");
  expect(await stored(other)).toEqual({ 0: 27, 1: 5, 2: 6 });

  await other.click("Settings");
  const row = other.page.getByRole("listitem").filter({ hasText: "Differs in block 0 (13)" });
  expect(await row.textContent()).toMatch(/\d:\d\d:\d\d.*had not seen your card/);
  await row.getByRole("button", { name: "Restore" }).click();
  expect(await stored(other)).toEqual({ 0: 13, 1: 5, 2: 6 });
});

test("going back in time, or an edit that changes the replay, drops no slot", async (context) => {
  const { tab, edit } = await start(context);
  await save(tab, 1, 5);
  await tab.pause();
  await tab.scrubTo(2);
  await save(tab, 2, 6);
  expect(await stored(tab)).toEqual({ 1: 5, 2: 6 });
  await eventually(() => tab.text("#toast")).toContain("this run has not seen");

  edit("main.ts", "BONUS = 0", "BONUS = 100");
  await tab.expectToast("Reloaded");
  await save(tab, 3, 7);
  expect(await stored(tab)).toEqual({ 1: 5, 2: 6, 3: 107 });
  await tab.click("Settings");
  const row = tab.page.getByRole("listitem").filter({ hasText: "replay after an edit" });
  await row.getByRole("button", { name: "Merge" }).click();
  expect(await stored(tab)).toEqual({ 1: 5, 2: 106, 3: 107 });
});

test("a recording's own saves stay in it, and those after its end are kept", async (context) => {
  const { tab } = await start(context);
  await save(tab, 1, 5);
  const messages = [{ frame: 2, words: [2 * 256 + 9] }];
  await tab.drop("run.gbrec", recordingOf({ messages, seed: 8, language: "de" }));
  await tab.expectToast("The recording ends here");
  await tab.press("KeyP");
  await save(tab, 3, 7);
  expect(await stored(tab)).toEqual({ 1: 5, 3: 7 });

  await tab.click("Settings");
  const shown = () => Promise.all(["#seed", "#language"].map((id) => tab.page.inputValue(id)));
  expect(await shown()).toEqual(["8", "de"]);
  await tab.click("Restart");
  await eventually(shown).toEqual(["1", "en"]);
});

test("Undo brings back an erased save and its run, whatever was said meanwhile", async (context) => {
  const { tab } = await start(context);
  await save(tab, 1, 5);
  await tab.pause();
  const run = await tab.recording();
  await tab.click("Settings");
  await tab.page.getByRole("button", { name: "Erase", exact: true }).dblclick({ delay: 100 });
  expect(await stored(tab)).toEqual({});
  await tab.drop("bad.sav", "no");
  await tab.expectToast("bad.sav is not a save");
  await tab.click("Undo");
  expect(await stored(tab)).toEqual({ 1: 5 });
  expect(await tab.recording()).toEqual(run);
});

test("a foreign or damaged recording changes nothing, and leaving a run can be undone", async (context) => {
  const { tab } = await start(context);
  await save(tab, 1, 5);
  await tab.pause();
  const run = await tab.recording();
  const life = SaveFile.create("GameOfLife", 9).toBytes();
  for (const [text, message] of [
    [recordingOf({}, "GameOfLife"), 'a recording of "GameOfLife", not of Saver'],
    [
      JSON.stringify({
        format: "gbts-recording",
        version: 1,
        save: Buffer.from(life).toString("hex"),
      }),
      "another game's recording",
    ],
    [recordingOf({ save: life.slice(0, 20) }), 'its "save" is cut short'],
  ]) {
    await tab.drop("run.gbrec", text);
    await tab.expectToast(message);
  }
  expect(await tab.recording()).toEqual(run);

  const leavings = [
    () => tab.click("Restart"),
    () => tab.drop("run.gbrec", '{"buttons": {"A": "3"}}').then(() => tab.expectToast("ends here")),
    () => tab.scrubTo(1).then(() => save(tab, 2, 6)),
    () => tab.page.reload(),
  ];
  for (const leave of leavings) {
    await leave();
    await tab.click("Undo");
    await tab.page.getByRole("slider").press("End");
    expect(await tab.recording()).toEqual(run);
  }
});

test("after random actions in two tabs, Settings offers every saved block", async (context) => {
  const { tab, edit } = await start(context);
  const tabs = [tab, await tab.openAgain()];
  const dice = new Dice(fc.sample(fc.nat(), { seed: 10, numRuns: 500, unbiased: true }).values());
  const saved = [];
  let bonus = 0;
  const clickIfThere = ({ page }, id) =>
    page.$eval(id, (button) => button.hidden || button.click());
  const actions = {
    async save(each) {
      const [block, value] = [dice.between(1, 3), 1 + saved.length];
      await save(each, block, value);
      saved.push([block, value + bonus]);
    },
    scrub: async (each) => each.page.getByRole("slider").fill(String(dice.between(0, 1))),
    async edit() {
      edit("main.ts", `BONUS = ${bonus};`, `BONUS = ${(bonus += 20)};`);
      for (const each of tabs) await each.expectToast("Reloaded");
    },
    reload: (each) => each.page.reload().then(() => each.letPass(1)),
    async open(each) {
      await each.drop("run.gbrec", recordingOf({}));
      await eventually(() => each.text("#toast")).toContain("ends here");
    },
    async erase(each) {
      await each.page.evaluate(
        "document.querySelector('[data-panel=settings][aria-expanded=false]')?.click()",
      );
      await clickIfThere(each, "#erase-save");
    },
    undo: (each) => clickIfThere(each, "#undo"),
  };
  const plan = [...Array(3).fill(Object.keys(actions)).flat(), ...Array(8).fill("save")];
  while (plan.length > 0)
    await actions[plan.splice(dice.between(0, plan.length - 1), 1)[0]](dice.pick(tabs));

  await tab.page.reload();
  await tab.click("Settings");
  const cards = [await stored(tab)];
  for (const exporter of await tab.page.getByRole("button", { name: "Export this card" }).all())
    cards.push(values((await tab.downloadBy(() => exporter.click())).bytes));
  expect(saved).toHaveLength(11);
  expect(saved.filter(([block, value]) => !cards.some((card) => card[block] === value))).toEqual(
    [],
  );
});

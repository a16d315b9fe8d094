import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { SaveFile } from "../../../emulator/console/index.ts";
import { maskOf } from "../../../emulator/page/input/buttons.ts";
import { gbts, temporaryFolder } from "../../support/workspace.ts";
import { eventually, newTab, play, WALKER } from "./browser.ts";

const LIFE = packagePath("game/main.ts");

const pressCount = ({ buttons }, name) =>
  buttons.filter((mask, index) => mask & ~buttons[index - 1] & maskOf(name)).length;

test("it plays with no click, takes every tap, and shows the headless frames", async (context) => {
  const tab = await play(context, WALKER);
  await tab.letPass(2);
  await tab.press("KeyX", "KeyX", "Space", "ArrowLeft", "KeyW", "Enter");
  await tab.page.keyboard.down("KeyD");
  await tab.letPass(8);
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  await tab.letPass(6);
  const end = await tab.pause();
  const inputs = await tab.expectHeadlessFrame(WALKER);
  const counts = ["A", "LEFT", "UP", "MENU", "RIGHT", "B"].map((name) => pressCount(inputs, name));
  expect(counts).toEqual([3, 1, 1, 1, 1, 0]);
  expect(inputs.buttons.at(-1)).toBe(0);

  await tab.scrubTo(5);
  await tab.press("Comma", "Period", "Period");
  await eventually(() => tab.frame()).toBe(6);
  await tab.expectHeadlessFrame(WALKER);
  await tab.scrubTo(end);
  await tab.expectHeadlessFrame(WALKER);
});

test("keys go by their place, and their labels follow the layout", async (context) => {
  const azerty = "navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']])";
  const tab = await play(context, WALKER, { prepare: (page) => page.addInitScript(azerty) });
  await tab.letPass(1);
  expect(await tab.text("[data-key=KeyA]")).toBe("Q");
  await tab.page.evaluate(() => {
    for (const type of ["keydown", "keyup"]) {
      document.body.dispatchEvent(
        new KeyboardEvent(type, { code: "KeyZ", key: "w", bubbles: true }),
      );
    }
  });
  await tab.letPass(3);
  expect(await tab.text("#hints [data-key=KeyZ]")).toBe("W");
  expect(pressCount(await tab.recording(), "B")).toBe(1);
});

test("the controls work by keyboard alone, and the settings reach the run", async (context) => {
  const tab = await play(context, WALKER);
  await tab.letPass(1);
  const control = (name) => tab.page.getByRole("button", { name, exact: true });
  await control("Settings").press("Enter");
  await tab.page.getByLabel("Seed", { exact: true }).fill("77");
  await tab.page.getByLabel("Language").press("ArrowDown");
  await tab.page.getByLabel("Volume").press("ArrowUp");
  await tab.page.getByLabel("Sound switched off").press("Space");
  await tab.page.getByLabel("SD card in the slot").press("Space");
  await tab.press("Escape", "Equal");
  expect(await tab.page.isVisible("#drawer")).toBe(false);
  expect(await tab.page.getByLabel("Speed").inputValue()).toBe("2");

  await control("B").press("Enter");
  await eventually(async () => pressCount(await tab.recording(), "B")).toBe(1);
  await tab.pause();
  const inputs = await tab.expectHeadlessFrame(WALKER);
  expect(inputs).toMatchObject({ seed: 77, language: "fr", volume: 5, mute: true, card: false });
  expect(["A", "MENU", "UP", "DOWN"].map((name) => pressCount(inputs, name))).toEqual([0, 0, 0, 0]);
});

test("the game's lights shine", async (context) => {
  const tab = await play(context, WALKER);
  await tab.letPass(1);
  await tab.press("KeyZ");
  const areRed = (lights) => lights.map(({ style }) => +style.cssText.includes("255 0 0 / 1"));
  await eventually(() => tab.page.$$eval(".light", areRed)).toEqual([0, 0, 0, 0, 0, 1, 0, 0]);
});

test("it fits a phone, with whole pixels, and takes touch", async (context) => {
  const viewport = { width: 360, height: 680 };
  const phone = { viewport, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
  const tab = await play(context, WALKER, phone);
  await tab.letPass(1);
  for (const name of ["A", "Up", "Menu"]) {
    await tab.page.getByRole("button", { name, exact: true }).tap();
  }
  await tab.letPass(4);
  const inputs = await tab.recording();
  expect(["A", "UP", "MENU", "LEFT"].map((name) => pressCount(inputs, name))).toEqual([1, 1, 1, 0]);

  const { width } = await tab.page.locator("canvas").first().boundingBox();
  expect((width * 1.5) / 80).toBeCloseTo(5, 1);
  const outside = await tab.page.$$eval("button, select, input", (controls) =>
    controls
      .map((control) => control.getBoundingClientRect())
      .filter(({ left, right, bottom }) => left < 0 || right > 360 || bottom > 680),
  );
  expect(outside).toEqual([]);
  expect(await tab.page.locator("body").ariaSnapshot()).not.toMatch(
    /- (button|slider|combobox)(:|$)/m,
  );
});

test("the save outlasts a reload, and goes out and in as SAVE.SAV", async (context) => {
  const tab = await play(context, WALKER);
  await tab.letPass(1);
  await tab.press("KeyX", "KeyX");
  await tab.letPass(8);
  await tab.page.reload();
  await tab.click("Log");
  await eventually(() => tab.text("#log")).toBe("<b>presses</b> 2\n");

  await tab.click("Settings");
  const { name, bytes } = await tab.download("Export");
  const save = SaveFile.parse(bytes);
  expect([name, save.name, save.getInteger(0)]).toEqual(["SAVE.SAV", "Walk", 2]);

  save.setInteger(0, 77);
  await tab.click("Log");
  await tab.drop("SAVE.SAV", save.toBytes());
  await eventually(() => tab.text("#log")).toBe("<b>presses</b> 77\n");
  await tab.click("Undo");
  await eventually(() => tab.text("#log")).toBe("<b>presses</b> 2\n");
});

test("a save that the first release stored in the browser still opens", async (context) => {
  const store = () => localStorage.setItem("gbts/1/Walker/SAVE.SAV", "V2FsawEAAAAAAIAJAAAA");
  const tab = await play(context, WALKER, { prepare: (page) => page.addInitScript(store) });
  await tab.click("Log");
  await eventually(() => tab.text("#log")).toBe("<b>presses</b> 9\n");
});

test("a bad file gets a message, as text, and changes nothing", async (context) => {
  const tab = await play(context, WALKER);
  await tab.letPass(1);
  await tab.press("KeyX");
  await tab.letPass(4);
  await tab.pause();
  const state = async () => [await tab.recording(), await tab.page.evaluate("({...localStorage})")];
  const before = await state();
  for (const [name, content, message] of [
    ["SAVE.SAV", "Walk", "SAVE.SAV is not a save"],
    ["other.sav", SaveFile.create("Snake", 64).toBytes(), "other.sav is another game's save"],
    ["run.gbrec", '{"format": "gbts-recording"', "run.gbrec is a damaged recording"],
    ["dots.txt", "<img src=x>", "No dot in <img src=x>"],
  ]) {
    await tab.drop(name, content);
    await tab.expectToast(message);
  }
  expect(await state()).toEqual(before);
});

test("a screenshot and a GIF hold the screen's pixels", async (context) => {
  const tab = await play(context, WALKER);
  await tab.letPass(3);
  await tab.pause();
  await tab.scrubTo(1);
  await tab.press("KeyG", "Period", "Period");
  await eventually(() => tab.frame()).toBe(3);
  const screen = await tab.pixels();

  const png = decode((await tab.download("Save a PNG screenshot")).bytes);
  const shrunk = screen.map((_, at) => {
    const [x, y] = [(at >> 2) % 80, Math.floor(at / 320)];
    return png.data[4 * (8 * y * png.width + 8 * x) + (at & 3)];
  });
  expect(shrunk.equals(screen)).toBe(true);

  const { bytes } = await tab.download("Record a GIF");
  const decodeLast = async (gif) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(gif), type: "image/gif" });
    const context = new OffscreenCanvas(80, 64).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage((await decoder.decode({ frameIndex: 2 })).image, 0, 0, 80, 64);
    const pixels = btoa(String.fromCharCode(...context.getImageData(0, 0, 80, 64).data));
    return [decoder.tracks.selectedTrack.frameCount, pixels];
  };
  expect(await tab.page.evaluate(decodeLast, [...bytes])).toEqual([3, screen.toString("base64")]);
});

test("the hook takes strokes and pastes, and fills the clipboard", async (context) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await play(context, WALKER, { permissions });
  await tab.letPass(1);
  await tab.pause();
  const { mouse } = tab.page;
  await mouse.move(...(await tab.placeOf(10, 5)));
  await mouse.down();
  await mouse.move(...(await tab.placeOf(19, 5)));
  await mouse.up();
  await tab.page.evaluate("navigator.clipboard.writeText('3,4')");
  await tab.press("ControlOrMeta+KeyV");
  await eventually(() => tab.pixel(3, 4)).toBe("ffffff");
  expect([await tab.pixel(15, 5), await tab.pixel(20, 5)]).toEqual(["ffffff", "000000"]);

  await tab.press("ControlOrMeta+KeyC");
  await eventually(() => tab.page.evaluate("navigator.clipboard.readText()")).toBe("11 dots");
  await tab.expectHeadlessFrame(WALKER);
});

test("Life's bundle plays from disk, asks for nothing, and runs a dropped pattern", async (context) => {
  const tab = await newTab(context, {
    offline: true,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const file = join(temporaryFolder(), "life.html");
  expect(gbts(["bundle", "--out", file]).status).toBe(0);
  const requests = [];
  tab.page.on("request", (request) => requests.push(request.url()));
  await tab.page.goto(pathToFileURL(file).href);
  await tab.letPass(3);
  await tab.drop("glider.rle", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!");
  await tab.expectToast("5 cells");
  await tab.letPass(8);
  await tab.page.click("#copy");
  await tab.expectToast("Copied");
  const rle = await tab.page.evaluate("navigator.clipboard.readText()");
  const runs = [...rle.slice(rle.indexOf("\n", rle.indexOf("x ="))).matchAll(/(\d*)o/g)];
  expect(runs.reduce((cells, [, count]) => cells + Number(count || 1), 0)).toBe(5);

  await tab.pause();
  await tab.click("Developer's tools");
  await tab.expectHeadlessFrame(LIFE);
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([pathToFileURL(file).href]);
  expect(await tab.page.content()).not.toContain(packagePath());
});

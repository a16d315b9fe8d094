import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { eventually, play, WALKER } from "./browser.ts";

test("a press in any kind of pause is dropped with a message, and never comes later", async (context) => {
  const tab = await play(context, WALKER);
  await tab.letPass(3);
  for (const toggle of [
    () => tab.press("KeyP"),
    () => tab.click("Home"),
    () => tab.page.click("#pause"),
  ]) {
    await toggle();
    await tab.page.waitForSelector("#paused");
    await tab.press("KeyX");
    await tab.expectToast("Paused, so A did nothing");
    await tab.click("B");
    await tab.expectToast("Paused, so B did nothing");
    await toggle();
    await tab.letPass(3);
  }
  const end = await tab.pause();
  await tab.scrubTo(2);
  await tab.press("ArrowLeft");
  await tab.expectToast("Paused, so LEFT did nothing");
  await tab.press("KeyP");
  await eventually(() => tab.frame()).toBeGreaterThan(end);
  await tab.pause();
  expect((await tab.recording()).buttons.filter(Boolean)).toHaveLength(0);
  expect(await tab.page.isVisible("#undo")).toBe(false);

  await tab.click("Restart");
  await tab.page.getByText("Paused before the first frame").waitFor();
  await tab.press("Period");
  await tab.page.waitForSelector("#unstarted", { state: "hidden" });
});

test("while paused, Life can be drawn on, and a board that is pasted back is the same", async (context) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await play(context, packagePath("game/main.ts"), { permissions });
  const copy = async () => {
    await tab.click("Copy as RLE");
    await tab.expectToast("Copied");
    return tab.page.evaluate("navigator.clipboard.readText()");
  };
  const paste = async () => {
    const frame = await tab.frame();
    await tab.click("Paste");
    await eventually(() => tab.frame()).toBe(frame + 1);
  };
  await tab.letPass(5);
  await tab.pause();
  const soup = await copy();
  await tab.press("KeyX");
  await paste();
  expect(await copy()).toBe(soup);

  await tab.page.evaluate("navigator.clipboard.writeText('x = 3, y = 1\\n3o!')");
  await paste();
  const frame = await tab.frame();
  await tab.page.mouse.click(...(await tab.placeOf(3, 30)));
  await eventually(() => tab.frame()).toBe(frame + 1);
  const drawn = await copy();
  expect(drawn).toMatch(/^o.*3o!/ms);
  await paste();
  expect(await copy()).toBe(drawn);
});

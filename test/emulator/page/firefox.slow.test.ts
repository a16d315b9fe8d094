// Playwright drives only its own build of Firefox, so this test uses Puppeteer.
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { toRgba } from "../../../emulator/pictures/pixels.ts";
import { parseRecording } from "../../../emulator/recording/index.ts";
import { loadGame } from "../../../emulator/testing.ts";
import { findTool, needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { bundled, eventually, Tab, WALKER } from "./browser.ts";

const RUN = '{"frames": 30, "seed": 5, "buttons": {"UP": "3-9", "RIGHT": "7-20"}}';

test("in Firefox a bundle plays, draws the headless frames, and keeps its save", async (context) => {
  needs(context, "firefox-esr");
  const [address, userDataDir] = [await bundled(WALKER), temporaryFolder()];
  const errors = [];
  const launch = async () => {
    const executablePath = findTool("firefox-esr");
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      userDataDir,
      timeout: 120_000,
    });
    onTestFinished(() => (browser.connected ? browser.close() : undefined));
    const page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(address, { timeout: 120_000 });
    const text = (selector) => page.$eval(selector, (node) => node.textContent);
    await eventually(async () => Number(await text("#position"))).toBeGreaterThan(2);
    return { browser, page, text, tab: new Tab(page) };
  };

  const { browser, text, tab } = await launch();
  await tab.press("KeyX", "ArrowLeft", "KeyX");
  await eventually(() => tab.pixel(39, 32)).toBe("ff0000");
  const pressedAt = Number(await text("#position"));
  await eventually(async () => Number(await text("#position"))).toBeGreaterThan(pressedAt + 5);

  await tab.drop("run.gbrec", RUN);
  await eventually(() => text("#toast")).toContain("The recording ends here");
  const inputs = parseRecording(RUN);
  const { framebuffer } = loadGame(WALKER, inputs).replay(inputs);
  expect((await tab.pixels()).equals(Buffer.from(toRgba(framebuffer)))).toBe(true);
  await browser.close();

  const later = await launch();
  await later.page.click("#show-tools");
  await later.page.click("[data-panel=log]");
  await eventually(() => later.text("#log")).toBe("<b>presses</b> 2\n");
  await later.page.click("[data-panel=variables]");
  await eventually(() => later.text("#variables")).toContain("presses2");
  expect(errors).toEqual([]);
});

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { gameSource } from "../../../cli/project/desktop.ts";
import { resolveProject } from "../../../cli/project/project.ts";
import { packagePath } from "../../../common/package-root.ts";
import { toRgba } from "../../../emulator/pictures/pixels.ts";
import { parseRecording } from "../../../emulator/recording/index.ts";
import { bundleGame } from "../../../emulator/server/bundle.ts";
import { serveGame } from "../../../emulator/server/server.ts";
import { loadGame } from "../../../emulator/testing.ts";
import { findTool, needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";

const PATIENCE = 90_000;

export const WALKER = packagePath("test/fixtures/desktop-game/main.ts");

let browser;
afterAll(async () => (await browser)?.close());

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 25 });

/** A message may come and go between two looks of a slow test. */
function keepToasts() {
  window.toasts = [];
  const keep = (changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.id === "toast") addedNodes.forEach((toast) => toasts.push(toast.textContent));
    }
  };
  new MutationObserver(keep).observe(document, { childList: true, subtree: true });
}

/** A new tab with storage of its own. The test fails if the page throws or logs an error. */
export async function newTab(context, options = {}) {
  needs(context, "chromium");
  browser ??= chromium.launch({ executablePath: findTool("chromium") });
  const profile = await (
    await browser
  ).newContext({ viewport: { width: 900, height: 600 }, ...options });
  profile.setDefaultTimeout(PATIENCE);
  const errors = [];
  profile.on("weberror", (event) => errors.push(event.error().message));
  profile.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const close = async () => {
    await profile.close();
    expect(errors).toEqual([]);
  };
  onTestFinished(close);
  await profile.addInitScript(keepToasts);
  return new Tab(await profile.newPage());
}

/** A copy of a fixture's game, free to edit. */
export function copyOfGame(fixture = "desktop-game") {
  const root = temporaryFolder();
  cpSync(packagePath("test/fixtures", fixture), root, { recursive: true });
  const edit = (file, from, to) => {
    const text = readFileSync(join(root, file), "utf8");
    expect(text).toContain(from);
    writeFileSync(join(root, file), text.replace(from, to));
  };
  return { root, entry: join(root, "main.ts"), edit };
}

/** The address of a game's bundle on disk. */
export async function bundled(entry) {
  const file = join(temporaryFolder(), "game.html");
  writeFileSync(file, (await bundleGame(await gameSource(resolveProject(entry)), 1)).html);
  return pathToFileURL(file).href;
}

/** Serves a game and opens it. `prepare` gets the page before it loads. */
export async function play(context, entry, { prepare = undefined, ...options } = {}) {
  needs(context, "chromium");
  const server = await serveGame(await gameSource(resolveProject(entry)), { port: 0 });
  onTestFinished(() => server.close());
  const tab = await newTab(context, options);
  await prepare?.(tab.page);
  await tab.page.goto(server.address);
  return tab;
}

export class Tab {
  constructor(readonly page) {}

  /** Another tab of the same browser, at the same address. */
  async openAgain() {
    const tab = new Tab(await this.page.context().newPage());
    await tab.page.goto(this.page.url());
    await tab.letPass(1);
    return tab;
  }

  async frame() {
    return Number((await this.page.getAttribute("canvas", "data-frame")) ?? -1);
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  /** Waits for a message that is later than the last one that was expected. */
  async expectToast(text) {
    await eventually(() => this.page.evaluate("toasts.join('\\n')")).toContain(text);
    const forget = (seen) =>
      void toasts.splice(0, 1 + toasts.findIndex((each) => each.includes(seen)));
    await this.page.evaluate(forget, text);
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async letPass(frames) {
    const target = Math.max(0, await this.frame()) + frames;
    await eventually(() => this.frame()).toBeGreaterThanOrEqual(target);
  }

  /** Returns the frame at which the game rests. */
  async pause() {
    await this.press("KeyP");
    await this.page.waitForSelector("[data-state=paused]");
    await this.page.waitForFunction(
      () =>
        document.querySelector("canvas").dataset.frame === document.querySelector("#scrub").value,
    );
    return this.frame();
  }

  async scrubTo(frame) {
    await this.page.getByRole("slider").fill(String(frame));
    await this.page.getByRole("slider").blur();
    await eventually(() => this.frame()).toBe(frame);
  }

  async pixels() {
    const text = await this.page.evaluate(() => {
      const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 80, 64);
      return btoa(String.fromCharCode(...data));
    });
    return Buffer.from(text, "base64");
  }

  async pixel(x, y) {
    return (await this.pixels()).toString("hex", 4 * (80 * y + x), 4 * (80 * y + x) + 3);
  }

  download(button) {
    return this.downloadBy(() => this.click(button));
  }

  async downloadBy(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async recording() {
    return parseRecording((await this.download("Save run as a recording")).bytes);
  }

  drop(name, content) {
    const dropFile = ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    return this.page.evaluate(dropFile, [name, [...Buffer.from(content)]]);
  }

  /** Where the middle of one of the console's pixels is on the page. */
  async placeOf(x, y) {
    const box = await this.page.locator("canvas").first().boundingBox();
    return [box.x + ((x + 0.5) * box.width) / 80, box.y + ((y + 0.5) * box.height) / 64];
  }

  /** Checks the canvas against the run's own recording, replayed headless, and returns that. */
  async expectHeadlessFrame(entry) {
    const inputs = await this.recording();
    expect(inputs.buttons.length).toBe(await this.frame());
    const headless = loadGame(entry, inputs).replay(inputs);
    expect((await this.pixels()).equals(Buffer.from(toRgba(headless.framebuffer)))).toBe(true);
    return inputs;
  }
}

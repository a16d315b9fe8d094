// From saving a game's file to the changed picture in Chromium: npx tsx bench/reload.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "playwright-core";
import { withScratchFolder } from "../common/scratch-folder.ts";
import { packagePath } from "../common/package-root.ts";
import { DEFAULT_START } from "../emulator/inputs.ts";
import { formatRecording } from "../emulator/recording/index.ts";
import { CHROMIUM } from "./chromium.ts";
import { editableCopy, EDITED_GAMES, type EditableGame } from "./editing.ts";
import { formatFigure, median, meetsTarget, type Figure } from "./figure.ts";
import { defaultRun } from "./subjects.ts";

const EDITS = 9;
/** About a minute of play, which each reload has to replay. */
const FRAMES = 1500;
/** Between two saves. */
const TYPING_MILLIS = 2000;

async function restAtLastFrame(page: Page): Promise<void> {
  const buffer = Buffer.from(formatRecording(defaultRun(FRAMES, DEFAULT_START.seed)));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles({ name: "minute.gbrec", mimeType: "text/plain", buffer });
  await page.waitForSelector(`#scrub[max="${FRAMES}"]`);
  await page.fill("#scrub", String(FRAMES));
  await page.waitForSelector(`canvas[data-frame="${FRAMES}"]`);
}

/** Resolves to the time at which the last frame shows with a red first pixel, or without one. */
async function whenMarked(page: Page, isMarked: boolean): Promise<number> {
  const shown = await page.waitForFunction(`(() => {
    const canvas = document.querySelector("canvas");
    const [red, green] = canvas.getContext("2d").getImageData(0, 0, 1, 1).data;
    const isMarked = red === 255 && green === 0;
    return canvas.dataset.frame === "${FRAMES}" && isMarked === ${isMarked} && Date.now();
  })()`);
  return (await shown.jsonValue()) as number;
}

async function measure(
  name: string,
  { entry, markWith }: EditableGame,
  page: Page,
): Promise<Figure[]> {
  const play = [packagePath("bin", "gbts.js"), "play", entry, "--no-open", "--port", "0"];
  const server = spawn(process.execPath, play);
  const messages = text(server.stderr);
  const reloads: number[] = [];
  try {
    const address = once(server.stdout, "data").then(String);
    await page.goto(await Promise.race([address, messages.then((why) => Promise.reject(why))]));
    await restAtLastFrame(page);
    for (let edit = 0; edit < EDITS; edit++) {
      const isMarked = edit % 2 === 0;
      await sleep(TYPING_MILLIS);
      const savedAt = Date.now();
      markWith(isMarked ? 0xf800 + edit : edit);
      reloads.push(((await whenMarked(page, isMarked)) - savedAt) / 1000);
    }
  } finally {
    server.kill();
  }
  return [
    { name: `${name}, first save to reload, seconds`, value: reloads[0] },
    { name: `${name}, save to reload, seconds`, value: median(reloads), atMost: 1 },
  ];
}

const browser = await chromium.launch({ executablePath: CHROMIUM });
try {
  const figures: Figure[] = [];
  for (const [name, game] of Object.entries(EDITED_GAMES)) {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    figures.push(
      ...(await withScratchFolder((folder) => measure(name, editableCopy(folder, game), page))),
    );
    await page.close();
  }
  console.log(figures.map(formatFigure).join("\n"));
  process.exitCode = figures.every(meetsTarget) ? 0 : 1;
} finally {
  await browser.close();
}

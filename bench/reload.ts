// From saving one of Life's files to the changed picture in Chromium: npx tsx bench/reload.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { chromium, type Page } from "playwright-core";
import { withScratchFolder } from "../cli/scratch-folder.ts";
import { packagePath } from "../codegen/package-root.ts";
import { DEFAULT_START } from "../emulator/inputs.ts";
import { formatRecording } from "../emulator/recording/index.ts";
import { formatFigure, meetsTarget, type Figure } from "./figure.ts";

const EDITS = 9;
/** About a minute of play, which each reload has to replay. */
const FRAMES = 1500;
const LAST_LINE = "  SCREENS[open].draw();\n";

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

async function restAtLastFrame(page: Page): Promise<void> {
  const run = { ...DEFAULT_START, buttons: new Uint8Array(FRAMES), messages: [] };
  const buffer = Buffer.from(formatRecording(run));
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

async function measure(folder: string, page: Page): Promise<Figure[]> {
  for (const part of ["game", "codegen", "package.json"]) {
    cpSync(packagePath(part), join(folder, part), { recursive: true });
  }
  symlinkSync(packagePath("node_modules"), join(folder, "node_modules"), "junction");
  const entry = join(folder, "game", "main.ts");
  const source = readFileSync(entry, "utf8");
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
      const mark = `  gb.display.buffer[0] = ${isMarked ? 0xf800 + edit : edit};\n`;
      const savedAt = Date.now();
      writeFileSync(entry, source.replace(LAST_LINE, LAST_LINE + mark));
      reloads.push(((await whenMarked(page, isMarked)) - savedAt) / 1000);
    }
  } finally {
    server.kill();
  }
  const builds = [...(await messages).matchAll(/ in (\d+) ms/g)].map(([, ms]) => Number(ms) / 1000);
  return [
    { name: "first save to reloaded game, seconds", value: reloads[0] },
    { name: "save to reloaded game, seconds", value: median(reloads), atMost: 1 },
    { name: "of which the server's build, seconds", value: median(builds.slice(1)) },
  ];
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const figures = await withScratchFolder((folder) => measure(folder, page));
  console.log(figures.map(formatFigure).join("\n"));
  process.exitCode = figures.every(meetsTarget) ? 0 : 1;
} finally {
  await browser.close();
}

// Draws the screens of docs/life.md: npx tsx scripts/draw-life-screens.ts
// With --all FOLDER it draws every message too, to look them over.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { packagePath } from "../common/package-root.ts";
import type { Language } from "../emulator/inputs.ts";
import { encodePng } from "../emulator/pictures/index.ts";
import { compileGame } from "../emulator/testing.ts";
import { buttonsOf } from "../test/game/support/script.ts";
import { TOUR } from "../test/game/support/tour.ts";

const PICTURE_WIDTH = 320;

const { all } = parseArgs({ options: { all: { type: "string" } } }).values;
const folder = all ?? packagePath("docs", "images", "life");
const powerOn = compileGame(packagePath("game", "main.ts"));

function draw({ name, script, start }: (typeof TOUR)[number], language: Language): void {
  const life = powerOn({ name: "GameOfLife", seed: 42, language, ...start });
  for (const mask of buttonsOf(script)) life.step(mask);
  const file = language === "en" ? `${name}.png` : `${name}-${language}.png`;
  writeFileSync(join(folder, file), encodePng(life.picture, PICTURE_WIDTH / life.mode.width));
}

mkdirSync(folder, { recursive: true });
for (const stop of TOUR.filter(({ manual }) => all || manual)) {
  draw(stop, "en");
  if (stop.says) draw(stop, "fr");
}

// Draws the animation at the top of the README: npx tsx scripts/draw-life-gif.ts
import { writeFileSync } from "node:fs";
import { packagePath } from "../common/package-root.ts";
import type { ButtonName } from "../emulator/inputs.ts";
import { GifWriter } from "../emulator/pictures/index.ts";
import { loadGame } from "../emulator/testing.ts";

const SCALE = 4;

const life = loadGame(packagePath("game", "main.ts"), { name: "GameOfLife", seed: 42 });
const gif = new GifWriter(SCALE);

function watch(frames: number, ...buttons: ButtonName[]): void {
  for (let frame = 0; frame < frames; frame++) {
    gif.add(life.run(1, ...buttons).framebuffer, life.frameMillis);
  }
}

function press(button: ButtonName, framesToLook: number): void {
  watch(1, button);
  watch(framesToLook);
}

// The first picture is the one that shows where animation is off, so the soup gets its colours first.
life.run(16);
watch(50);
press("MENU", 14);
press("DOWN", 12);
press("A", 10);
for (let kind = 0; kind < 3; kind++) press("DOWN", 14);
press("A", 12);
press("A", 130);

writeFileSync(packagePath("docs", "images", "life.gif"), gif.finish());

// The same jobs on the full screen. There the two RGB565 images draw nothing, as in the library.
import { ColorMode, gb } from "gamebuino-ts";
import { loop as drawJob } from "./jobs.ts";

export function setup(): void {
  gb.display.init(160, 128, ColorMode.index);
}

export function loop(): void {
  drawJob();
}

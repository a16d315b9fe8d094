import type { Color } from "../facade/colors.ts";
import type { GameExports } from "../../common/game.ts";
import { BUTTON_NAMES, REPAINT } from "../inputs.ts";
import type { ButtonName, RunInputs } from "../inputs.ts";
import { HeadlessConsole } from "./headless-console.ts";

/** A console with the verbs that tests want. Those that run frames can be chained. */
export class TestConsole<
  Exports extends GameExports = GameExports,
> extends HeadlessConsole<Exports> {
  private earlierLog = "";

  override step(buttons?: number, words?: Iterable<number>): void {
    this.earlierLog += this.log;
    super.step(buttons, words);
  }

  /** Runs that many frames, with those buttons down. */
  run(frames: number, ...buttons: ButtonName[]): this {
    const mask = maskOf(buttons);
    for (let frame = 0; frame < frames; frame++) this.step(mask);
    return this;
  }

  /** Runs two frames: one with those buttons down, and one with all up. */
  press(...buttons: ButtonName[]): this {
    return this.run(1, ...buttons).run(1);
  }

  /** Runs frames with no button down until the condition holds, and throws if it never does. */
  runUntil(condition: () => boolean, mostFrames: number = 10_000): this {
    for (let frames = 0; !condition(); frames++) {
      if (frames === mostFrames)
        throw new Error(`The condition is still false after ${frames} frames.`);
      this.step();
    }
    return this;
  }

  /** Runs one frame, and gives those words to the game's `receive` first. */
  send(...words: number[]): this {
    this.step(0, words);
    return this;
  }

  /** Runs one frame in which `gb.needsRepaint` is true, as after the HOME menu. */
  repaint(): this {
    this.step(REPAINT);
    return this;
  }

  /** Runs the frames of a recording. Power on with the same recording as the inputs. */
  replay({ buttons, messages }: Pick<RunInputs, "buttons" | "messages">): this {
    buttons.forEach((mask, index) => {
      const due = messages.filter(({ frame }) => frame === index + 1);
      this.step(
        mask,
        due.flatMap(({ words }) => words),
      );
    });
    return this;
  }

  /** The colour on show at a pixel, in any mode. */
  pixel(x: number, y: number): Color {
    const { width, height, indexed, pixels, bytes } = this.machine.screen;
    if (!(x >= 0 && x < width && y >= 0 && y < height)) {
      throw new RangeError(`(${x}, ${y}) is off the screen of ${width}x${height}.`);
    }
    const place = y * width + x;
    if (!indexed) return pixels[place] as Color;
    return this.machine.palette[(bytes[place >> 1] >> (x & 1 ? 0 : 4)) & 15] as Color;
  }

  /** Every line logged since power-on. */
  get lines(): string[] {
    return (this.earlierLog + this.log).split("\n").slice(0, -1);
  }
}

function maskOf(buttons: readonly ButtonName[]): number {
  return buttons.reduce((mask, name) => {
    const place = BUTTON_NAMES.indexOf(name);
    if (place < 0)
      throw new RangeError(`There is no button ${name}. Use ${BUTTON_NAMES.join(", ")}.`);
    return mask | (1 << place);
  }, 0);
}

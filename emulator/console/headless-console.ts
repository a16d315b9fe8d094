import { sampleButtons } from "../facade/buttons.ts";
import { drawPopup } from "../facade/gui.ts";
import { Machine, useMachine } from "../facade/machine.ts";
import type { PowerOnInputs, SoundCall } from "../facade/machine.ts";
import { ageTones, visitHomeMenu } from "../facade/sound.ts";
import type { GameExports } from "../../common/game.ts";
import { modeOf, pictureOf } from "./display-mode.ts";
import type { DisplayMode } from "./display-mode.ts";
import { frameHash } from "./frame-hash.ts";

/**
 * Runs a game frame by frame, with no screen and no clock. Several can exist at once. A `Fault`
 * leaves the constructor or `step`; after `step`, the console shows what the frame had done so far.
 */
export class HeadlessConsole<Exports extends GameExports = GameExports> {
  readonly machine: Machine;
  private readonly game: Exports;

  /**
   * Powers on: runs the game's module-level statements and `setup`, as frame 0. Pass a `Machine`
   * in place of the inputs to be able to read its log even if the game faults here.
   */
  constructor(game: () => Exports, inputs: PowerOnInputs | Machine = {}) {
    this.machine = inputs instanceof Machine ? inputs : new Machine(inputs);
    useMachine(this.machine);
    this.game = game();
    this.game.setup?.();
    ageTones();
  }

  /** Runs one frame, with the buttons of that mask down. The words go to the game's `receive`. */
  step(buttons: number = 0, words: Iterable<number> = []): void {
    const { machine, game } = this;
    useMachine(machine);
    machine.log = "";
    machine.soundCalls = [];
    machine.frameCount = (machine.frameCount + 1) >>> 0;
    sampleButtons(buttons);
    if (machine.needsRepaint) visitHomeMenu();
    for (const word of words) game.receive?.(word | 0);
    game.loop();
    drawPopup();
    ageTones();
  }

  /** The game's exports. Reading this makes the console current, so calls to them act on it. */
  get exports(): Exports {
    useMachine(this.machine);
    return this.game;
  }

  /** The number of the last frame, or 0 before the first. */
  get frame(): number {
    return this.machine.frameCount;
  }

  /** The display's 10,240 bytes, which in RGB565 mode are its pixels. The next step changes them. */
  get framebuffer(): Uint16Array {
    return this.machine.screen.pixels;
  }

  /** The display's size, and its palette if it is indexed. */
  get mode(): DisplayMode {
    return modeOf(this.machine);
  }

  /** The RGB565 pixels on show in any mode, in rows of `mode.width`. */
  get picture(): Uint16Array {
    return pictureOf(this.framebuffer, this.mode);
  }

  /** The hash of the framebuffer, worked out on each read. */
  get hash(): string {
    return frameHash(this.framebuffer);
  }

  /** The eight RGB565 lights, in rows of two. The next step changes them in place. */
  get lights(): Uint16Array {
    return this.machine.lights.pixels;
  }

  /** The milliseconds until the next frame. The library waits one more than its time per frame. */
  get frameMillis(): number {
    return this.machine.timePerFrame + 1;
  }

  /** What the last frame logged, with a line feed after each `console.log`. */
  get log(): string {
    return this.machine.log;
  }

  /** The sound calls of the last frame. */
  get soundCalls(): readonly SoundCall[] {
    return this.machine.soundCalls;
  }

  /** A copy of SAVE.SAV, or null if the card has none. */
  get save(): Uint8Array | null {
    return this.machine.saveFile?.toBytes() ?? this.machine.saveAtStart?.slice() ?? null;
  }
}

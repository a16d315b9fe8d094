import { vi } from "vitest";
import { gb } from "gamebuino-ts";
import { compileGame } from "gamebuino-ts/testing";
import { packagePath } from "../../../common/package-root.ts";
import { NARROW, isAlive } from "../../../game/engine/board.ts";
import { CONWAY } from "../../../game/engine/rule.ts";
import { picture } from "./reference.ts";
import { boardWords, buttonsOf } from "./script.ts";

const powerOn = compileGame(packagePath("game", "main.ts"));

/** Life on a console with the fault checks, and a view of its state. */
export class Player {
  readonly console;

  constructor(start = {}) {
    this.console = powerOn({ name: "GameOfLife", seed: 42, ...start });
  }

  /** The exports of one of the game's files. */
  part(file: string) {
    return this.console.exports.modules[`${file}.ts`];
  }

  get world() {
    return this.part("world/world").world;
  }

  get settings() {
    return this.part("settings").settings;
  }

  get period() {
    return this.part("census/period").periodAt(this.world.generation);
  }

  get ages(): number[][] {
    return this.part("world/ages").grid.map((column) => [...column]);
  }

  get board(): string {
    const [cells, { size }] = [Int32Array.from(this.words), this.world];
    return picture((x, y) => isAlive(cells, x, y, size), size);
  }

  /** The words of the cells. */
  get words(): number[] {
    return [...this.part("memory").memory.subarray(0, this.world.size.words)];
  }

  get population(): number {
    return this.board.split("O").length - 1;
  }

  /** See `buttonsOf`. */
  play(script: string): this {
    for (const mask of buttonsOf(script)) this.console.step(mask);
    return this;
  }

  /** Loads a board from the desktop, and pauses at its generation 0. */
  load(alive, rule = CONWAY, edges: boolean | number = false, size = NARROW): this {
    this.console.step(buttonsOf("B")[0], boardWords(alive, rule, edges, size));
    return this.play("1");
  }

  finishRewind(): this {
    this.console.runUntil(() => !this.part("screens/rewinding").isRewinding());
    return this;
  }

  /** Plays a script, and returns the pieces of text in the last frame that printed any. */
  read(script = "1"): { text: string; x: number; y: number }[] {
    const { display } = gb;
    const print = display.print.bind(display);
    let printed = [];
    let frame = -1;
    const spy = vi.spyOn(display, "print").mockImplementation((value) => {
      if (frame !== this.console.frame) [frame, printed] = [this.console.frame, []];
      const scale = display.width() / 80;
      const [x, y] = [display.getCursorX() / scale, display.getCursorY() / scale];
      printed.push({ text: String(value), x, y });
      print(value);
    });
    try {
      this.play(script);
    } finally {
      spy.mockRestore();
    }
    return printed;
  }

  /** The same as one string. */
  says(script = "1"): string {
    return this.read(script)
      .map(({ text }) => text)
      .join("");
  }
}

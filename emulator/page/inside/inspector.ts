import { VARIABLES, type Game, type GameExports, type GameScript } from "../../../common/game.ts";
import { POOL } from "../../../common/pool.ts";
import { HeadlessConsole, Machine } from "../../console/index.ts";
import { PoolHistory } from "../../pool/history.ts";
import type { StartRequest } from "../run/protocol.ts";
import { framesOf } from "../run/slices.ts";
import type { Inspection, InspectRequest, Path } from "./protocol.ts";
import { rowsOf } from "./rows.ts";
import { Snapshot } from "./snapshot.ts";
import { indexOfKey, partsOf, Scope } from "./values.ts";

/** Runs a game without pictures or sound, and reads its variables between frames. */
export class Inspector {
  private machine!: Machine;
  private console?: HeadlessConsole;
  private modules = new Map<string, Scope>();
  private history?: PoolHistory;
  private before?: { frame: number; snapshot?: Snapshot };

  constructor(private readonly load: (script: GameScript) => Game) {}

  handle({ powerOn, interest, ...inputs }: InspectRequest): Inspection {
    const numbers: number[] = [];
    const noted = powerOn ? 0 : this.history?.frames.length;
    const run = (frame: number, step: () => void): void => {
      if ("view" in interest && frame === interest.frame) {
        const snapshot = frame > 0 ? new Snapshot([...this.modules.values()]) : undefined;
        this.before = { frame, snapshot };
      }
      try {
        step();
        if ("pool" in interest) this.history?.note();
      } finally {
        if ("path" in interest) numbers.push(this.numberAt(interest.path));
      }
    };
    let hasFaulted = false;
    try {
      if (powerOn) {
        this.before = undefined;
        run(0, () => this.start(powerOn));
      }
      for (const { frame, mask, words } of framesOf(inputs, this.machine.frameCount))
        run(frame, () => this.console!.step(mask, words));
    } catch {
      // The page's own run shows the fault. What the frame had done so far can still be read.
      hasFaulted = true;
      this.history?.noteFault();
    }
    const at = this.machine.frameCount;
    const hasRows = "view" in interest && at === interest.frame && at === this.before?.frame;
    const rows = hasRows ? rowsOf(this.modules, this.before!.snapshot, interest.view) : undefined;
    const history = "pool" in interest ? this.history : undefined;
    const pool = history && { summary: history.summary, frames: history.frames.slice(noted) };
    return { at, hasFaulted, numbers, rows, pool };
  }

  private start({ script, name, start }: StartRequest): void {
    this.machine = new Machine({ ...start, name });
    this.modules = new Map();
    this.history = undefined;
    const game = (): GameExports => {
      const exports = this.load(script)();
      this.history = exports[POOL] && new PoolHistory(exports[POOL]);
      const variables = exports[VARIABLES]?.() ?? [];
      // The entry is the last to be evaluated, and the first that a reader looks for.
      const names = [...new Set(variables.map(({ module }) => module))];
      for (const module of [...names.splice(-1), ...names.sort()])
        this.modules.set(module, new Scope(variables.filter((each) => each.module === module)));
      return exports;
    };
    this.console = new HeadlessConsole(game, this.machine);
  }

  private numberAt([module, ...keys]: Path): number {
    const value = keys.reduce<unknown>((holder, key) => {
      const parts = partsOf(holder);
      return parts?.values[indexOfKey(parts, key)];
    }, this.modules.get(module));
    return typeof value === "number" || typeof value === "boolean" ? Number(value) : NaN;
  }
}

import { SaveFile } from "../../console/save-file.ts";
import type { RunInputs, StartInputs } from "../../inputs.ts";
import type { Player, Run } from "../run/player.ts";
import type { SaveWrite } from "../run/protocol.ts";
import { blockNames, blocksOf, blocksOnlyIn, withChanges } from "./blocks.ts";
import type { Card } from "./card.ts";
import type { EarlierRun, EarlierRuns } from "./earlier-runs.ts";

interface Undo {
  /** What it takes back, such as "erase". */
  action: string;
  /** Returns what to tell the player. */
  perform(): string;
}

export interface KeeperListener {
  /** The console's state at power-on, but for the save. */
  nextStart(): Omit<StartInputs, "save">;
  /** Something has befallen the card that the player did not ask for. */
  warn(text: string): void;
  /** The card has come to hold a block that the run lacks. */
  fellBehind(): void;
  /** A run has started from the card as it is. */
  poweredOn(): void;
}

const MAX_UNDOS = 30;
/** A run that is left sooner than this, and untouched, was only passed through. */
const PASSING_FRAMES = 250;
/** A game may save in every frame, so a refusal this soon after another is not told. */
const QUIET_FRAMES = 250;
const AT_RISK = "This browser will not keep the save. Export it from Settings before you leave.";

/** Every change of the run and of the card goes through here, so that each can be taken back. */
export class Keeper {
  /** Whether the card holds a block that the run in progress lacks. */
  isBehind = false;
  private undos: Undo[] = [];
  private compared: unknown[] = [];
  private refusedAt = -Infinity;
  private wasAtRisk = false;

  constructor(
    private readonly player: Player,
    readonly card: Card,
    readonly runs: EarlierRuns,
    private readonly listener: KeeperListener,
  ) {
    const [last] = runs.list;
    if (last?.leftBy === "reload") this.undos.push(this.returnTo(last, "reload"));
    this.powerOn();
  }

  get undoable(): string | undefined {
    return this.undos.at(-1)?.action;
  }

  /** Returns what to tell the player. */
  undo(): string | undefined {
    return this.undos.pop()?.perform();
  }

  /** `revert` takes back whatever else made the restart necessary. */
  restart(revert?: () => void): void {
    const { track } = this.player.timeline;
    const action = revert ? "setting" : "restart";
    const isRepeat =
      this.undoable === "restart" && !track.hasInput && track.length < PASSING_FRAMES;
    if (revert || !isRepeat) this.leaveRun(action, revert);
    this.powerOn();
  }

  openRecording(inputs: RunInputs): void {
    this.leaveRun("open");
    this.player.replay(inputs);
  }

  goBack(run: EarlierRun): void {
    this.runs.remove(run);
    this.leaveRun("going back");
    this.player.resume(run);
  }

  /** Changes the card as the player asks, and powers on with it. */
  replaceCard(save: Uint8Array | null, action: "erase" | "import" | "restore" | "merge"): void {
    const before = this.card.save;
    // A game may save by itself at power-on. Undo must reach past that, to the player's own card.
    const isRepeat = !save && this.undoable === action && !this.player.timeline.track.hasInput;
    this.card.replace(save, save ? "replaced" : "erased");
    if (!isRepeat)
      this.leaveRun(action, () => this.bringBack(before, save), "The card and the run are back.");
    this.powerOn();
  }

  /** Lays a card's blocks over the present one. */
  mergeCard(save: Uint8Array): void {
    this.replaceCard(withChanges(this.card.save, blocksOf(save), save), "merge");
  }

  /** A press has cut `run` short. */
  tookOver(run: Run): void {
    this.offer(this.returnTo(this.runs.add(run, "take-over"), "take-over"));
  }

  saved(write: SaveWrite): void {
    const before = this.card.save;
    const { overwritten, refused } = this.card.write(write);
    if (overwritten.size > 0) {
      const names = blockNames(overwritten.keys());
      const perform = (): string => {
        this.card.replace(withChanges(this.card.save, overwritten, before!), "replaced");
        return `Your card has its earlier ${names} again. Restart to play with it.`;
      };
      this.offer({ action: "overwrite", perform });
      this.listener.warn(
        `This run saved over ${names} of your card without having seen it. Undo brings it back, and Settings keeps the earlier card.`,
      );
    } else if (refused.length > 0 && Math.abs(write.frame - this.refusedAt) > QUIET_FRAMES) {
      this.listener.warn(
        `Your card keeps its own ${blockNames(refused)}, which this run had not seen. The run's save is in Settings.`,
      );
    }
    if (refused.length > 0) this.refusedAt = write.frame;
    // The warning has said as much.
    this.isBehind ||= refused.length + overwritten.size > 0;
  }

  /** Call at each refresh of the monitor. */
  update(): void {
    if (this.card.isAtRisk && !this.wasAtRisk) this.listener.warn(AT_RISK);
    this.wasAtRisk = this.card.isAtRisk;
    const { isSettled, reached, position, track, save } = this.player.timeline;
    if (!isSettled || reached !== position || position !== track.length) return;
    const stored = this.card.save;
    const state = [track, save, stored];
    if (state.every((each, index) => each === this.compared[index])) return;
    this.compared = state;

    if (save && save !== track.start.save && !track.isRecording) {
      const cards = [stored, track.start.save, ...this.card.kept.list().map((card) => card.save)];
      if (blocksOnlyIn(save, cards).size > 0) this.card.kept.keep(save, "replayed");
    }
    const wasBehind = this.isBehind;
    // An edit may have left the game fewer blocks than the card has, and no restart would show those.
    const blockCount = save ? SaveFile.parse(save).blockCount : Infinity;
    const unseen = [...blocksOnlyIn(stored, [save]).keys()];
    this.isBehind = track.start.card && unseen.some((number) => number < blockCount);
    if (this.isBehind && !wasBehind && !track.isRecording) this.listener.fellBehind();
  }

  private powerOn(): void {
    const start = this.listener.nextStart();
    this.player.restart({ ...start, save: start.card ? this.card.save : null });
    this.isBehind = false;
    this.refusedAt = -Infinity;
    this.listener.poweredOn();
  }

  /** Puts `before` back in place of `put`, and keeps the new blocks that were saved since. */
  private bringBack(before: Uint8Array | null, put: Uint8Array | null): void {
    const now = this.card.save;
    const added = [...blocksOnlyIn(now, [put])].filter(([number]) => !blocksOf(before).has(number));
    this.card.replace(
      added.length > 0 ? withChanges(before, new Map(added), now!) : before,
      "replaced",
    );
  }

  private leaveRun(action: string, revert?: () => void, note?: string): void {
    const { perform } = this.returnTo(this.runs.add(this.player.run, action), action);
    this.offer({
      action,
      perform: () => {
        revert?.();
        const runNote = perform();
        return note ?? runNote;
      },
    });
  }

  private returnTo(run: EarlierRun, action: string): Undo {
    const perform = (): string => {
      const left = this.player.run;
      this.runs.remove(run);
      const isKept = left.track !== run.track && left.track.hasInput;
      if (isKept) this.runs.add(left, "undo");
      this.player.resume(run);
      return `The run is back, and paused.${isKept ? " The later one is in Settings." : ""}`;
    };
    return { action, perform };
  }

  private offer(undo: Undo): void {
    this.undos = [...this.undos.slice(1 - MAX_UNDOS), undo];
  }
}

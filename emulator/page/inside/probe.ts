import type { PoolFrame, PoolSummary } from "../../pool/history.ts";
import type { InputTrack } from "../run/input-track.ts";
import type { Machine } from "../run/machine.ts";
import type { Program } from "../run/protocol.ts";
import { MAX_BATCH } from "../run/slices.ts";
import type { Timeline } from "../run/timeline.ts";
import type { Inspection, InspectRequest, Interest, Row } from "./protocol.ts";

const OFF = -1;

/**
 * Follows a timeline's run on a machine of its own. The timeline's stays wherever the last picture
 * was needed, and a look inside must neither hold up play nor stop at its breakpoints.
 */
export class Probe {
  /** For a view, the latest that have come, and the frame that they are of. */
  shown?: { frame: number; rows: Row[] };
  /** For a path, its number in each frame from 0, as far as the machine has come. */
  numbers: number[] = [];
  /** For the pool, the same. */
  pool?: PoolSummary;
  poolFrames: PoolFrame[] = [];

  hasFaulted = false;

  private reached = OFF;
  private source?: { program: Program; track: InputTrack; path?: string };
  private answered?: string;
  private isWorking = false;

  constructor(
    private readonly machine: Machine<InspectRequest, Inspection>,
    private readonly timeline: Timeline,
  ) {}

  /** Takes one step towards `interest`. Call it at each refresh of the monitor. */
  async follow(interest: Interest): Promise<void> {
    const { program, track, end } = this.timeline;
    if (this.isWorking || !program) return;
    const path = "path" in interest ? JSON.stringify(interest.path) : undefined;
    const target = "frame" in interest ? interest.frame : end;
    const { source } = this;
    if (program !== source?.program || track !== source.track || path !== source.path) {
      this.source = { program, track, path };
      this.startOver();
    }
    const question = JSON.stringify([interest, target]);
    if (question === this.answered) return;
    if (this.reached > target && "view" in interest) this.startOver();

    this.isWorking = true;
    try {
      await this.ask(interest, target, question);
    } catch {
      // The browser has stopped the worker. The next question starts another.
      this.startOver();
      this.answered = question;
    }
    this.isWorking = false;
  }

  private async ask(interest: Interest, target: number, question: string): Promise<void> {
    const { program, track } = this.source!;
    const from = Math.max(0, this.reached);
    const to = this.hasFaulted ? from : Math.min(target, from + MAX_BATCH);
    const powerOn = this.reached === OFF ? { ...program, start: track.start } : undefined;
    const answer = await this.machine.ask({ ...track.between(from, to), powerOn, interest });
    this.reached = answer.at;
    this.hasFaulted ||= answer.hasFaulted;
    for (const number of answer.numbers) this.numbers.push(number);
    for (const frame of answer.pool?.frames ?? []) this.poolFrames.push(frame);
    this.pool = answer.pool?.summary;
    if (answer.rows) this.shown = { frame: answer.at, rows: answer.rows };
    // The machine came to this frame on its way to another, and took no snapshot before it.
    if ("view" in interest && answer.at === target && !answer.rows) this.startOver();
    else if (answer.at >= target || this.hasFaulted) this.answered = question;
  }

  private startOver(): void {
    this.reached = OFF;
    this.hasFaulted = false;
    this.answered = undefined;
    this.numbers = [];
    this.poolFrames = [];
  }
}

import { FrameCache, NEARBY_FRAMES } from "./frame-cache.ts";
import type { InputTrack } from "./input-track.ts";
import type { Machine } from "./machine.ts";
import type { Frame, Program, Progress, Request, RunFault } from "./protocol.ts";
import { RunLog } from "./run-log.ts";
import { MAX_BATCH } from "./slices.ts";

const OFF = -1;

interface Question {
  words: number[];
  resolve(log: string): void;
  reject(error: Error): void;
}

/**
 * A run and a playhead within it. A game's state cannot be copied, so a frame that is not in the
 * cache is reached by running the inputs again, from the start if the machine is past it.
 */
export class Timeline {
  readonly frames = new FrameCache();
  readonly log = new RunLog();
  program?: Program;
  fault?: RunFault;
  /** The frame that the machine has reached. */
  reached = OFF;
  /** The run's own SAVE.SAV in that frame. */
  save: Uint8Array | null = null;

  /** It may lie beyond a fault, so that the correction brings the player back there. */
  private wanted = 0;
  private question?: Question;
  private isWorking = false;
  /** Changes whenever an answer that is on its way would be stale. */
  private epoch = 0;

  /** `onProgress` hears only of the writes of frames that have run for the first time. */
  constructor(
    private readonly machine: Machine,
    public track: InputTrack,
    private readonly onProgress: (progress: Progress) => void,
  ) {}

  get end(): number {
    return this.fault?.frame ?? this.track.length;
  }

  get position(): number {
    return Math.min(this.wanted, this.end);
  }

  get isAtFault(): boolean {
    return this.position === this.fault?.frame;
  }

  /** Whether the machine has nothing left to do for the playhead. */
  get isSettled(): boolean {
    return this.program !== undefined && !this.isWorking;
  }

  /** The frame at the playhead, or while that is on its way, the nearest to it after all. */
  frameToShow(shown?: Frame): Frame | undefined {
    const { position } = this;
    const found = this.frames.nearest(position);
    if (!found || !shown) return found ?? shown;
    return position - found.number <= Math.abs(position - shown.number) ? found : shown;
  }

  /** Runs the same inputs through a new version of the game, up to the same place. */
  setProgram(program: Program): void {
    this.program = program;
    this.startOver();
  }

  setTrack(track: InputTrack, position = 0): void {
    this.track = track;
    this.wanted = position;
    this.startOver();
  }

  seek(frame: number): void {
    this.wanted = Math.max(0, Math.min(frame, this.end));
    void this.work();
  }

  /** Forgets what follows the playhead, so that new frames can be added there. */
  cut(): void {
    const { position } = this;
    this.track = this.track.cutAt(position);
    this.wanted = position;
    this.forgetAfter(position);
    void this.work();
  }

  /** Adds frames at the end, and moves the playhead there. */
  extend(inputs: { mask: number; words: number[] }[]): void {
    for (const { mask, words } of inputs) this.track.append(mask, words);
    this.seek(this.track.length);
  }

  /** What the game would log if the next frame had these words. The run stays as it is. */
  tryWords(words: number[]): Promise<string> {
    return new Promise((resolve, reject) => {
      this.question?.reject(new Error("A later request took this one's place."));
      this.question = { words, resolve, reject };
      void this.work();
    });
  }

  private startOver(): void {
    this.epoch++;
    this.machine.abandon();
    this.reached = OFF;
    this.forgetAfter(OFF);
    void this.work();
  }

  private forgetAfter(frame: number): void {
    this.fault = undefined;
    this.frames.dropAfter(frame);
    this.log.dropAfter(frame);
  }

  private get mustCatchUp(): boolean {
    const { position } = this;
    if (this.reached === position) return false;
    const isAtLiveEnd = position === this.track.length && !this.fault;
    return isAtLiveEnd || this.question !== undefined || !this.frames.get(position);
  }

  private async work(): Promise<void> {
    if (this.isWorking || !this.program) return;
    this.isWorking = true;
    while (this.mustCatchUp || this.question) {
      await (this.mustCatchUp ? this.catchUp() : this.answer(this.question!));
    }
    this.isWorking = false;
  }

  private async catchUp(): Promise<void> {
    const { epoch, position } = this;
    if (this.reached > position) this.reached = OFF;
    if (this.reached === OFF) this.save = this.track.start.save;
    const progress = await this.ask(this.reached + 1, this.nextRequest());
    if (epoch !== this.epoch) return;

    this.reached = progress.at;
    this.fault = progress.fault ?? this.fault;
    for (const frame of progress.frames) this.frames.add(frame, this.position);
    this.log.add(progress.log, progress.at);
    this.save = progress.writes.at(-1)?.after ?? this.save;
    const { track } = this;
    const writes = progress.writes.filter(({ frame }) => frame >= track.firstNewFrame);
    // A frame that faults is still to be played, once it is corrected.
    track.firstNewFrame = Math.max(track.firstNewFrame, progress.at + (progress.fault ? 0 : 1));
    this.onProgress({ ...progress, writes });
  }

  private nextRequest(): Request {
    const { reached, position } = this;
    if (reached === OFF) return { ...this.program!, start: this.track.start };
    return {
      ...this.track.between(reached, Math.min(position, reached + MAX_BATCH)),
      keepFrom: position - NEARBY_FRAMES,
      stride: this.frames.stride,
    };
  }

  private async answer({ words, resolve, reject }: Question): Promise<void> {
    this.question = undefined;
    if (this.isAtFault) return reject(new Error("The game has stopped. Step back a frame first."));
    const frame = this.position + 1;
    this.reached = OFF;
    const { log, fault } = await this.ask(frame, {
      buttons: Uint8Array.of(0),
      messages: [{ frame, words }],
      keepFrom: frame,
      stride: 1,
    });
    if (fault) reject(new Error(fault.reason));
    else resolve(log.map(({ text }) => text).join(""));
  }

  private ask(frame: number, request: Request): Promise<Progress> {
    return this.machine.ask(request).catch(({ message: reason }: Error) => {
      return { at: frame, frames: [], log: [], writes: [], fault: { frame, reason } };
    });
  }
}

import type { RunInputs, StartInputs } from "../../inputs.ts";
import type { Buttons } from "../input/buttons.ts";
import { InputTrack } from "./input-track.ts";
import type { Machine } from "./machine.ts";
import type { Frame, Progress } from "./protocol.ts";
import { Timeline } from "./timeline.ts";

/** Like the console, the page does not race to make up for a stall. */
const MAX_BACKLOG_MILLIS = 100;

export interface PlayerListener {
  /** A frame has gone by, in play or by a step, rather than by a jump. */
  played(frame: Frame): void;
  saved(save: Uint8Array): void;
  recordingEnded(): void;
}

/** Moves a timeline at the console's pace, and feeds it the player's input. */
export class Player {
  readonly timeline: Timeline;
  isPaused = false;
  /** Set while the program has errors. */
  isHeld = false;
  speed = 1;
  frameMillis = 41;

  /** A run that came from a file has its own card, and leaves the player's save alone. */
  private isBorrowed = false;
  private pauseAt?: number;
  private words: number[] = [];
  private stepsOwed = 0;
  private millisOwed = 0;
  private lastPlayed = 0;
  private awaitedLog?: (log: string) => void;

  constructor(
    machine: Machine,
    start: StartInputs,
    private readonly buttons: Buttons,
    private readonly listener: PlayerListener,
  ) {
    const onProgress = this.progressed.bind(this);
    this.timeline = new Timeline(machine, new InputTrack(start), onProgress);
  }

  get isStopped(): boolean {
    return this.isHeld || this.timeline.isAtFault;
  }

  restart(start: StartInputs): void {
    this.begin(new InputTrack(start), false);
  }

  /** Plays a recording from its start, and pauses at its end. */
  replay(inputs: RunInputs): void {
    this.begin(new InputTrack(inputs), true);
    this.pauseAt = inputs.buttons.length;
    this.isPaused = false;
  }

  seek(frame: number): void {
    this.isPaused = true;
    this.stepsOwed = 0;
    this.buttons.keepPresses(0);
    this.timeline.seek(frame);
    this.lastPlayed = this.timeline.position;
  }

  step(): void {
    this.isPaused = true;
    this.stepsOwed++;
  }

  /** Sends words with the next frame, which runs even if the game is paused. */
  send(words: readonly number[]): void {
    if (this.isStopped) throw new Error("The game has stopped, so it cannot take anything.");
    this.words = this.words.concat(words);
  }

  /** What the game logs in reply to these words. */
  async request(words: readonly number[]): Promise<string> {
    const { timeline } = this;
    if (this.isHeld) throw new Error("Correct the program's errors first.");
    const isLive = !this.isPaused && timeline.position === timeline.track.length;
    // Trying the words aside costs a replay, which would stall a game that is being played.
    if (!isLive || this.isStopped) return timeline.tryWords([...words]);
    if (this.awaitedLog) throw new Error("The game has yet to answer the last request.");
    this.send(words);
    return new Promise((resolve) => (this.awaitedLog = resolve));
  }

  /** Call at each refresh of the monitor, with the time since the last. */
  tick(elapsedMillis: number): void {
    const isRunning = !this.isPaused && !this.isStopped;
    const backlog = this.frameMillis + MAX_BACKLOG_MILLIS * this.speed;
    const owed = Math.min(this.millisOwed + elapsedMillis * this.speed, backlog);
    this.millisOwed = isRunning ? owed : 0;
    if (!isRunning) this.buttons.keepPresses(this.isStopped ? 0 : 1);
    if (this.isStopped) this.stepsOwed = 0;
    if (this.isStopped || !this.timeline.isSettled) return;

    this.announcePlayed();
    if (this.timeline.position === this.pauseAt) return this.endRecording();
    const due = Math.floor(this.millisOwed / this.frameMillis);
    const isForced = this.stepsOwed > 0 || (this.isPaused && this.words.length > 0);
    if (due === 0 && !isForced) return;
    const count = this.advance(due || this.stepsOwed || 1);
    this.millisOwed = Math.max(0, this.millisOwed - count * this.frameMillis);
    this.stepsOwed = Math.max(0, this.stepsOwed - count);
  }

  /** Returns how many frames it moved on. */
  private advance(count: number): number {
    const { timeline } = this;
    const ahead = timeline.track.length - timeline.position;
    if (ahead > 0 && (this.buttons.isTouched || this.words.length > 0)) {
      this.pauseAt = undefined;
      timeline.cut();
      return 0;
    }
    if (ahead > 0) {
      timeline.seek(timeline.position + count);
      return Math.min(count, ahead);
    }
    // Words go in a batch of one frame, so that its log is their answer.
    const words = this.words.splice(0);
    const length = words.length > 0 ? 1 : count;
    timeline.extend(Array.from({ length }, () => ({ mask: this.buttons.sample(), words })));
    return length;
  }

  private begin(track: InputTrack, isBorrowed: boolean): void {
    this.isBorrowed = isBorrowed;
    this.pauseAt = undefined;
    this.words = [];
    this.stepsOwed = this.millisOwed = this.lastPlayed = 0;
    this.buttons.keepPresses(0);
    this.awaitedLog?.("");
    this.awaitedLog = undefined;
    this.timeline.setTrack(track);
  }

  private endRecording(): void {
    this.pauseAt = undefined;
    this.isPaused = true;
    this.listener.recordingEnded();
  }

  private progressed({ save, log, at }: Progress, isNew: boolean): void {
    if (save && isNew && !this.isBorrowed) this.listener.saved(save);
    if (this.awaitedLog && this.words.length === 0 && at === this.timeline.end) {
      this.awaitedLog(log.findLast(({ frame }) => frame === at)?.text ?? "");
      this.awaitedLog = undefined;
    }
    if (at === this.timeline.position) this.announcePlayed();
  }

  private announcePlayed(): void {
    const { frames, position } = this.timeline;
    while (this.lastPlayed < position) {
      const frame = frames.get(++this.lastPlayed);
      if (frame) this.listener.played(frame);
    }
    this.frameMillis = frames.get(position)?.millis ?? this.frameMillis;
  }
}

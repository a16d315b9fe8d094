import { DEFAULT_START, type RunInputs, type StartInputs } from "../../inputs.ts";
import type { Buttons } from "../input/buttons.ts";
import { InputTrack } from "./input-track.ts";
import type { Machine } from "./machine.ts";
import type { Frame, Progress, SaveWrite } from "./protocol.ts";
import { Timeline } from "./timeline.ts";

/** Like the console, the page does not race to make up for a stall. */
const MAX_BACKLOG_MILLIS = 100;

/** A shorter wait is over before a message could be read. */
const REPLAY_PATIENCE_MILLIS = 300;
const SHORT_REPLAY_FRAMES = 25;
/** Longer than the page lets a frame take. */
const ANSWER_PATIENCE_MILLIS = 5000;

/** A run, and a place in it. */
export interface Run {
  track: InputTrack;
  position: number;
}

export interface PlayerListener {
  /** A frame has gone by, in play or by a step, rather than by a jump. */
  played(frame: Frame): void;
  saved(write: SaveWrite): void;
  /** New input has come at an earlier frame of `run`, so the rest of that is left behind. */
  tookOver(run: Run): void;
  /** The game cannot take the presses of this mask now, and will not get them later. */
  dropped(pressed: number): void;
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
  /** Set when the machine keeps the player waiting: for a long replay, or for no known reason. */
  waitsFor?: "replay" | "answer";

  private busyMillis = 0;
  private silentMillis = 0;
  private pauseAt?: number;
  private words: number[] = [];
  private stepsOwed = 0;
  private millisOwed = 0;
  private lastPlayed = 0;
  private awaitedLog?: (log: string) => void;

  constructor(
    machine: Machine,
    private readonly buttons: Buttons,
    private readonly listener: PlayerListener,
  ) {
    const onProgress = this.progressed.bind(this);
    this.timeline = new Timeline(machine, new InputTrack(DEFAULT_START), onProgress);
    buttons.takes = (pressed) => {
      const canTake = !this.isPaused && !this.isStopped && !this.waitsFor;
      if (!canTake) listener.dropped(pressed);
      return canTake;
    };
  }

  get run(): Run {
    return { track: this.timeline.track, position: this.timeline.position };
  }

  get isStopped(): boolean {
    return this.isHeld || this.timeline.isAtFault;
  }

  restart(start: StartInputs): void {
    this.begin({ track: new InputTrack(start), position: 0 });
  }

  /** Plays a recording from its start, and pauses at its end. */
  replay(inputs: RunInputs): void {
    const track = InputTrack.played(inputs);
    track.isRecording = true;
    this.begin({ track, position: 0 });
    this.pauseAt = track.length;
    this.isPaused = false;
  }

  /** Goes back to a run that was left, and pauses there. */
  resume(run: Run): void {
    this.begin(run);
    this.isPaused = true;
  }

  seek(frame: number): void {
    this.isPaused = true;
    this.stepsOwed = 0;
    this.buttons.dropPresses();
    this.timeline.seek(frame);
    this.lastPlayed = this.timeline.position;
  }

  /** Goes one frame on, with the buttons that are down at this moment. */
  step(): void {
    this.isPaused = true;
    this.buttons.admitHeld();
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
    this.noteWait(elapsedMillis);
    if (this.isStopped) {
      this.buttons.dropPresses();
      this.stepsOwed = 0;
    }
    if (this.isStopped || !this.timeline.isSettled) return;

    this.announcePlayed();
    if (this.timeline.position === this.pauseAt) return this.endRecording();
    const due = Math.floor(this.millisOwed / this.frameMillis);
    // A press from just before the pause acts now. It would come as a surprise after it.
    const hasInput = this.words.length > 0 || this.buttons.hasWaitingPresses;
    const isForced = this.stepsOwed > 0 || (this.isPaused && hasInput);
    if (due === 0 && !isForced) return;
    const count = this.advance(due || this.stepsOwed || 1);
    this.millisOwed = Math.max(0, this.millisOwed - count * this.frameMillis);
    this.stepsOwed = Math.max(0, this.stepsOwed - count);
  }

  private noteWait(elapsedMillis: number): void {
    const { isSettled, position, reached } = this.timeline;
    // The monitor is not refreshed for a tab that is out of sight.
    const millis = Math.min(elapsedMillis, MAX_BACKLOG_MILLIS);
    const isIdle = isSettled || this.isStopped;
    this.busyMillis = isIdle ? 0 : this.busyMillis + millis;
    this.silentMillis = isIdle ? 0 : this.silentMillis + millis;
    const isReplaying =
      this.busyMillis > REPLAY_PATIENCE_MILLIS &&
      Math.abs(position - reached) > SHORT_REPLAY_FRAMES;
    const isSilent = this.silentMillis > ANSWER_PATIENCE_MILLIS;
    const waitsFor = isSilent ? "answer" : isReplaying ? "replay" : undefined;
    if (this.waitsFor && !waitsFor && !this.isPaused) this.buttons.admitHeld();
    this.waitsFor = waitsFor;
  }

  /** Returns how many frames it moved on. */
  private advance(count: number): number {
    const { timeline } = this;
    const ahead = timeline.track.length - timeline.position;
    if (ahead > 0 && (this.buttons.isTouched || this.words.length > 0)) {
      this.pauseAt = undefined;
      const left = this.run;
      timeline.cut();
      this.listener.tookOver(left);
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

  private begin({ track, position }: Run): void {
    this.pauseAt = this.waitsFor = undefined;
    this.words = [];
    this.stepsOwed = this.millisOwed = this.busyMillis = this.silentMillis = 0;
    this.lastPlayed = position;
    this.buttons.dropPresses();
    this.awaitedLog?.("");
    this.awaitedLog = undefined;
    this.timeline.setTrack(track, position);
  }

  private endRecording(): void {
    this.pauseAt = undefined;
    this.isPaused = true;
    this.listener.recordingEnded();
  }

  private progressed({ writes, log, at }: Progress): void {
    this.silentMillis = 0;
    for (const write of writes) this.listener.saved(write);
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

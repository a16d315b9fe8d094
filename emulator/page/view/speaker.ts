import { SAMPLE_RATE } from "../../console/synthesizer.ts";
import type { Storage } from "../keeping/storage.ts";
import type { Frame } from "../run/protocol.ts";
import { byId, setAttribute } from "./dom.ts";

/** Frames come on the monitor's beat, not their own, and this much delay evens that out. */
const LEAD_SECONDS = 0.06;
const MAX_QUEUE_SECONDS = 0.3;

/** Plays each frame's samples directly after the last's. */
export class Speaker {
  private isMuted = false;
  private context?: AudioContext;
  private nextStart = 0;

  constructor(storage: Storage) {
    this.setMuted(storage.read("muted") === "true");
    byId("mute").onclick = () => {
      this.setMuted(!this.isMuted);
      storage.write("muted", String(this.isMuted));
    };
    // A browser allows sound only once the player has done something.
    for (const gesture of ["keydown", "pointerup", "gamepadconnected"]) {
      addEventListener(gesture, () => this.wake(), true);
    }
  }

  play({ samples }: Frame, speed: number): void {
    const { context } = this;
    if (!samples || this.isMuted || context?.state !== "running") return;
    const queued = this.nextStart - context.currentTime;
    if (queued > MAX_QUEUE_SECONDS + samples.length / SAMPLE_RATE / speed) return;
    if (queued <= 0) this.nextStart = context.currentTime + LEAD_SECONDS;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
    source.connect(context.destination);
    source.start(this.nextStart);
    this.nextStart += buffer.duration / speed;
  }

  private setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
    setAttribute(byId("mute"), "aria-pressed", isMuted);
  }

  private wake(): void {
    this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    if (this.context.state !== "running") void this.context.resume();
  }
}

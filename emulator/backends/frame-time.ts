import { CYCLES_PER_SECOND } from "../../common/console.ts";
import type { StartInputs } from "../inputs.ts";
import type { Session } from "./firmware/session.ts";
import type { Frame } from "./run.ts";

/** From a frame's button read until its picture and lights are out, interrupts included. */
export interface FrameTime {
  meanMillis: number;
  worstMillis: number;
  /** How many frames took longer than their frame rate allows. */
  lateFrames: number;
  /** The stand-in library has no interrupts and no transfer, so their cost is added to its cycles. */
  isEstimate: boolean;
}

/** Measured on firmware with the real library: see docs/performance.md. */
const INTERRUPT_SHARE = { audible: 0.247, muted: 0.066 };
const SENDING_MILLIS = 14.4;

export function frameTime(session: Session, frames: Frame[], inputs: StartInputs): FrameTime {
  const isEstimate = !session.display?.isWired;
  const share = INTERRUPT_SHARE[inputs.mute || inputs.volume === 0 ? "muted" : "audible"];
  const toMillis = (cycles: number): number => (1000 * cycles) / CYCLES_PER_SECOND;
  const times = isEstimate
    ? session.frameCycles.map((cycles) => toMillis(cycles) / (1 - share) + SENDING_MILLIS)
    : session.wholeFrameCycles.map(toMillis);
  const rounded = (millis: number): number => Math.round(100 * millis) / 100;
  return {
    meanMillis: rounded(times.reduce((sum, time) => sum + time) / times.length),
    worstMillis: rounded(times.reduce((worst, time) => Math.max(worst, time))),
    lateFrames: frames.filter(({ millis }, index) => times[index] > millis).length,
    isEstimate,
  };
}

import type { Frame } from "./protocol.ts";

/** Frames this near the playhead are all kept: a minute each way, at 10 KB a frame. */
export const NEARBY_FRAMES = 1500;
const MAX_LANDMARKS = 1000;
const CAPACITY = 2 * NEARBY_FRAMES + MAX_LANDMARKS + 500;

/** Keeps every frame near the playhead, and landmarks spread over the rest of the run. */
export class FrameCache {
  /** Landmarks are the frames whose number is a multiple of this. */
  stride = 16;
  private readonly frames = new Map<number, Frame>();

  get(number: number): Frame | undefined {
    return this.frames.get(number);
  }

  /** The frame itself, or else the landmark before it. */
  nearest(number: number): Frame | undefined {
    return this.get(number) ?? this.get(number - (number % this.stride));
  }

  add(frame: Frame, playhead: number): void {
    while (frame.number > this.stride * MAX_LANDMARKS) this.stride *= 2;
    this.frames.set(frame.number, frame);
    if (this.frames.size <= CAPACITY) return;
    this.drop((number) => number % this.stride > 0 && Math.abs(number - playhead) > NEARBY_FRAMES);
  }

  dropAfter(last: number): void {
    this.drop((number) => number > last);
    if (this.frames.size === 0) this.stride = 16;
  }

  private drop(isUnwanted: (number: number) => boolean): void {
    for (const number of this.frames.keys()) if (isUnwanted(number)) this.frames.delete(number);
  }
}

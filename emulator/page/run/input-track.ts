import type { Message, RunInputs, StartInputs } from "../../inputs.ts";
import { MAX_FRAMES, MAX_WORDS } from "../../recording/format.ts";

/** A run's inputs, which grow as it is played and shrink when it is taken over earlier. */
export class InputTrack {
  readonly start: StartInputs;
  length: number;
  private masks: Uint8Array;
  private messages: Message[];

  constructor({ buttons, messages = [], ...start }: StartInputs & Partial<RunInputs>) {
    this.start = start;
    this.masks = buttons?.slice() ?? new Uint8Array(0);
    this.messages = [...messages];
    this.length = this.masks.length;
  }

  append(mask: number, words: number[]): void {
    if (this.length === this.masks.length) {
      const larger = new Uint8Array(2 * this.length + 1024);
      larger.set(this.masks);
      this.masks = larger;
    }
    this.masks[this.length++] = mask;
    if (words.length > 0) this.messages.push({ frame: this.length, words });
  }

  truncate(length: number): void {
    this.length = length;
    this.messages = this.messages.filter(({ frame }) => frame <= length);
  }

  /** The inputs of the frames after `from`, up to and including `to`. */
  between(from: number, to: number): Pick<RunInputs, "buttons" | "messages"> {
    return {
      buttons: this.masks.slice(from, to),
      messages: this.messages.filter(({ frame }) => frame > from && frame <= to),
    };
  }

  /** The run up to a frame. Throws when a recording cannot hold that much. */
  recordingUpTo(frame: number): RunInputs {
    const inputs = { ...this.start, ...this.between(0, frame) };
    const wordCount = inputs.messages.reduce((sum, { words }) => sum + words.length, 0);
    if (frame <= MAX_FRAMES && wordCount <= MAX_WORDS) return inputs;
    const limits = `${MAX_FRAMES} frames and ${MAX_WORDS} words`;
    throw new Error(`A recording holds at most ${limits}. Go back to an earlier frame.`);
  }
}

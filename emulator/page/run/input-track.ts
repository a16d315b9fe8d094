import type { Message, RunInputs, StartInputs } from "../../inputs.ts";
import { MAX_FRAMES, MAX_WORDS } from "../../recording/format.ts";

/** A run's inputs, which only ever grow. Taking over at an earlier frame makes a new track. */
export class InputTrack {
  readonly start: StartInputs;
  length: number;
  /** What the frames before this one saved has reached the card, or is not the player's. */
  firstNewFrame = 0;
  /** Whether its start came from a file. */
  isRecording = false;
  private masks: Uint8Array;
  private messages: Message[];

  constructor({ buttons, messages = [], ...start }: StartInputs & Partial<RunInputs>) {
    this.start = start;
    this.masks = buttons?.slice() ?? new Uint8Array(0);
    this.messages = [...messages];
    this.length = this.masks.length;
  }

  /** A run that was played at another time, so that running it again saves nothing. */
  static played(inputs: RunInputs): InputTrack {
    const track = new InputTrack(inputs);
    track.firstNewFrame = track.length + 1;
    return track;
  }

  get hasInput(): boolean {
    return this.messages.length > 0 || this.masks.some((mask) => mask !== 0);
  }

  get fitsRecording(): boolean {
    return fitsRecording(this.between(0, this.length));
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

  /** A copy that ends at a frame. */
  cutAt(length: number): InputTrack {
    const track = new InputTrack({ ...this.start, ...this.between(0, length) });
    track.firstNewFrame = Math.min(this.firstNewFrame, length + 1);
    track.isRecording = this.isRecording;
    return track;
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
    if (fitsRecording(inputs)) return inputs;
    const limits = `${MAX_FRAMES} frames and ${MAX_WORDS} words`;
    throw new Error(`A recording holds at most ${limits}. Go back to an earlier frame.`);
  }
}

function fitsRecording({ buttons, messages }: Pick<RunInputs, "buttons" | "messages">): boolean {
  const wordCount = messages.reduce((sum, { words }) => sum + words.length, 0);
  return buttons.length <= MAX_FRAMES && wordCount <= MAX_WORDS;
}

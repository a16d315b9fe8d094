// Samples and patterns on their channels. A channel is freed by counting frames, on the console
// too, so a game sees the same channels in every run.
import { Fault } from "../../common/fault.ts";
import { FIRST_NOTE, MUSIC_MARK, SAMPLES_A_TICK, ticksOf } from "../../common/music/pattern.ts";
import { elementBytes } from "./storage.ts";

type Data = ArrayLike<number>;

/** The library counts a pattern's words in one byte. */
const LONGEST_PATTERN = 256;
/** Rounded down, so that a sound has ended before its channel is freed. */
const SAMPLES_A_MILLISECOND = 44;

export type Playback = Track | NotePattern;

/** A sample or music, which the console's mixer goes through at its own pace. */
export class Track {
  /** How long it has been heard for. The mixer stands still while the console is silenced. */
  millisHeard = 0;
  private hasStarted = false;
  private samplesLeft: number;

  constructor(
    readonly data: Data,
    readonly isMusic: boolean,
    readonly loops: boolean,
  ) {
    if (isMusic) checkMusic(data);
    this.samplesLeft = isMusic ? ticksOf(data) * SAMPLES_A_TICK : data.length;
  }

  get bytes(): Uint8Array {
    return this.isMusic ? bytesOfWords(this.data) : Uint8Array.from(this.data);
  }

  /** Returns whether it keeps its channel. */
  endFrame(frameMillis: number, isAudible: boolean): boolean {
    if (this.hasStarted && isAudible) this.millisHeard += frameMillis;
    this.hasStarted = true;
    if (this.loops) return true;
    if (this.samplesLeft <= 0) return false;
    this.samplesLeft -= SAMPLES_A_MILLISECOND * frameMillis;
    return true;
  }
}

/** The library's own kind of pattern, which moves on at the ends of frames. */
export class NotePattern {
  /** In semitones above A#2. Undefined before the first note and in a rest. */
  pitch: number | undefined;
  private next = 0;
  private framesLeft = 0;

  constructor(
    private readonly data: Data,
    readonly loops: boolean,
  ) {}

  get bytes(): Uint8Array {
    return bytesOfWords(Array.prototype.slice.call(this.data, 0, patternLength(this.data)));
  }

  endFrame(): boolean {
    if (this.framesLeft-- > 0) return true;
    if (wordAt(this.data, this.next) === 0) {
      this.next = 0;
      return this.loops;
    }
    this.next = afterNote(this.data, this.next);
    const note = this.data[this.next - 1];
    const pitch = (note >> 2) & 63;
    this.pitch = pitch === 63 ? undefined : pitch;
    this.framesLeft = note >> 8;
    return true;
  }
}

export function playbackOf(data: Data, loops: boolean): Playback {
  if (data.length === 0) throw new Fault("there is nothing to play in an empty array");
  // A plain array has no width in a game that a test has imported without the compiler.
  const width = elementBytes(data) ?? (Array.from(data).some((value) => value > 255) ? 2 : 1);
  if (width === 2 && data[0] !== MUSIC_MARK) return new NotePattern(data, loops);
  return new Track(data, width === 2, loops);
}

/** A sound call's account of what `play` was given: its size, a hash of it, and 1 if it loops. */
export function describePlay(bytes: Uint8Array, loops: boolean): number[] {
  let hash = 0;
  for (const byte of bytes) hash = (Math.imul(hash, 31) + byte) >>> 0;
  return [bytes.length, hash, Number(loops)];
}

function bytesOfWords(words: Data): Uint8Array {
  return new Uint8Array(Uint16Array.from(words).buffer);
}

function wordAt(pattern: Data, at: number): number {
  if (at < Math.min(pattern.length, LONGEST_PATTERN)) return pattern[at];
  throw new Fault(
    `the pattern would play on past its ${at} words: end it with a 0, among the first ${LONGEST_PATTERN}`,
  );
}

/** An odd word is a command, which the library skips. The word after the commands is the note. */
function afterNote(pattern: Data, at: number): number {
  while (wordAt(pattern, at) & 1) at++;
  return at + 1;
}

/** The words of one of the library's patterns, with the 0 that ends it. */
export function patternLength(pattern: Data): number {
  let at = 0;
  while (wordAt(pattern, at) !== 0) at = afterNote(pattern, at);
  return at + 1;
}

/** The mixer trusts the pattern, so one that `music` did not make must not lead it astray. */
function checkMusic(pattern: Data): void {
  let [at, ticks] = [FIRST_NOTE, 0];
  for (; pattern[at] > 0; at += 2) {
    const wave = pattern[at];
    const isInside = pattern[wave] > 1 && wave + 1 + pattern[wave] / 2 <= pattern.length;
    ticks += isInside && pattern[at + 1] > 0 ? pattern[at + 1] : NaN;
  }
  if (pattern[at] !== 0 || ticks === 0 || ticks !== ticksOf(pattern) || ticks >= 2 ** 27)
    throw new Fault("this pattern starts as music does, but `music` did not make it");
}

import { SAMPLE_RATE } from "../../common/music/pattern.ts";
import { TONE_CHANNELS } from "../facade/machine.ts";
import type { Machine, SoundCall } from "../facade/machine.ts";
import { NotePattern, type Track } from "../facade/playback.ts";
import { Sound_FX_Wave } from "../facade/sound.ts";
import { TrackSamples } from "./track-samples.ts";

export { SAMPLE_RATE };

const TONE_AMPLITUDE = 48;
const LOUDEST_VOICE = 127;
const SAMPLES_PER_LENGTH = SAMPLE_RATE / 50;
/** The library tunes its lowest note to the nearest whole period of this, and plays an octave down. */
const A_SHARP_3_HERTZ = 233.082;
const FIELDS_PER_STEP = 7;
const { SQUARE } = Sound_FX_Wave;

/** Our own effects, as long as the system's: the console plays the library's. */
const SYSTEM_EFFECTS: Partial<Record<SoundCall["name"], number[]>> = {
  playOK: [SQUARE, 1, 120, 0, 0, 84, 2, SQUARE, 0, 140, -16, 0, 56, 3],
  playCancel: [SQUARE, 1, 120, 0, 0, 112, 2, SQUARE, 0, 140, -16, 0, 150, 3],
  playTick: [SQUARE, 0, 160, -80, 0, 100, 1],
};

/** Turns a console's sound into samples. Call `render` after power-on and after every step. */
export class Synthesizer {
  private readonly toneAges = new Uint32Array(TONE_CHANNELS);
  private readonly tracks = new WeakMap<Track, TrackSamples>();
  private effect: Iterator<number, void> | null = null;
  private sampleDebt = 0;

  /** Mono samples from -1 to 1 at `SAMPLE_RATE`, for the time until the next frame. */
  render({
    machine,
    frameMillis,
  }: {
    machine: Machine;
    frameMillis: number;
  }): Float32Array<ArrayBuffer> {
    for (const { name, args } of machine.soundCalls) {
      const fields = name === "fx" ? args : SYSTEM_EFFECTS[name];
      if (fields) this.effect = effectSamples(fields);
    }
    this.sampleDebt += (frameMillis * SAMPLE_RATE) / 1000;
    const samples = new Float32Array(Math.floor(this.sampleDebt));
    this.sampleDebt -= samples.length;
    const { toneHertz, playbacks } = machine;
    if (!this.effect && !toneHertz.some(Boolean) && !playbacks.some(Boolean)) return samples;
    const isAudible = !machine.mute && machine.volume > 0;
    playbacks.forEach((playback, channel) => {
      const hertz = toneHertz[channel];
      if (hertz > 0) this.addSquare(samples, Math.floor(SAMPLE_RATE / 2 / hertz) + 1, channel);
      else if (playback instanceof NotePattern) this.addNote(samples, playback, channel);
      else if (playback && isAudible) this.addTrack(samples, playback);
    });
    this.addEffect(samples);
    // Each step of volume doubles the level, and at 8 one loud voice fills the range.
    const gain = isAudible ? 2 ** (machine.volume - 8) / 128 : 0;
    return samples.map((sample) => Math.max(-1, Math.min(1, sample * gain)));
  }

  private addTrack(samples: Float32Array, track: Track): void {
    const source = this.tracks.get(track) ?? new TrackSamples(track);
    this.tracks.set(track, source);
    // Frames that ran unheard, as after a jump in time, have moved the track on.
    const missed = Math.floor((track.millisHeard * SAMPLE_RATE) / 1000) - source.position;
    if (missed > samples.length / 2) source.skip(missed);
    source.addTo(samples);
  }

  private addNote(samples: Float32Array, { pitch }: NotePattern, channel: number): void {
    if (pitch === undefined) return;
    const halfPeriod = Math.round(SAMPLE_RATE / 2 / (A_SHARP_3_HERTZ * 2 ** (pitch / 12)));
    this.addSquare(samples, 2 * halfPeriod + 1, channel);
  }

  private addSquare(samples: Float32Array, halfPeriod: number, channel: number): void {
    for (let index = 0; index < samples.length; index++) {
      const isLow = Math.floor(this.toneAges[channel]++ / halfPeriod) % 2 === 1;
      samples[index] += isLow ? -TONE_AMPLITUDE : TONE_AMPLITUDE;
    }
  }

  private addEffect(samples: Float32Array): void {
    for (let index = 0; this.effect && index < samples.length; index++) {
      const next = this.effect.next();
      if (next.done) this.effect = null;
      else samples[index] += next.value;
    }
  }
}

function* effectSamples(fields: readonly number[]): Generator<number, void> {
  let noise = 1;
  for (let start = 0; start < fields.length; start += FIELDS_PER_STEP) {
    const [wave, , volume, volumeSweep, periodSweep, firstPeriod, length] = fields.slice(start);
    const isSquare = wave === SQUARE;
    const fadePerSample = volumeSweep / (isSquare ? 1024 : 512);
    let period = firstPeriod;
    let untilFlip = 0;
    let isHigh = false;
    for (let sample = 0; sample < length * SAMPLES_PER_LENGTH; sample++) {
      if (--untilFlip <= 0) {
        period += periodSweep / 512;
        untilFlip += isSquare ? Math.max(period, 1) : 4 * Math.max(period >> 4, 1);
        noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
        isHigh = isSquare ? !isHigh : noise < 0;
      }
      const amplitude = Math.max(0, Math.min(LOUDEST_VOICE, volume / 2 + sample * fadePerSample));
      yield isHigh ? amplitude : -amplitude;
    }
  }
}

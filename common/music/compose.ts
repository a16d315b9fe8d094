import { BadMusic, readNotes, type MusicOptions, type Note } from "./notes.ts";
import { FIRST_NOTE, MUSIC_MARK, SAMPLE_RATE, SAMPLES_A_TICK, SILENCE } from "./pattern.ts";

const LARGEST_WORD = 0xffff;
const LONGEST_SECONDS = 3600;
const AMPLITUDE_A_VOLUME = 12;
/** Each repeat of a wave costs the console a call, so none is shorter than this. */
const SHORTEST_WAVE = 64;
/** Four cents, which nobody hears. */
const MISTUNING = 0.0023;
const NOISE_SAMPLES = 2048;
const GAP_SECONDS = 0.02;

/** Each is 0 at phase 0, since the mixer is silent for the one sample in which it starts again. */
const SHAPES = {
  square: (phase: number) => (phase < 0.5 ? 1 : -1),
  pulse: (phase: number) => (phase < 0.25 ? 1 : -1),
  triangle: (phase: number) => Math.abs(4 * ((phase + 0.75) % 1) - 2) - 1,
  saw: (phase: number) => 2 * ((phase + 0.5) % 1) - 1,
  sine: (phase: number) => Math.sin(2 * Math.PI * phase),
};

/** Turns written notes into the pattern that pattern.ts describes. Throws `BadMusic`. */
export function compose(text: string, options: MusicOptions): Uint16Array {
  const sounds = new Map<string, Note>();
  const steps: { sound: string; ticks: number }[] = [];
  let [seconds, elapsed] = [0, 0];
  for (const note of readNotes(text, options).flatMap(detached)) {
    sounds.set(soundOf(note), note);
    // Rounding the end, not the length, keeps several voices together.
    seconds += note.seconds;
    if (seconds > LONGEST_SECONDS) throw new BadMusic("it lasts over an hour", "Shorten it.");
    const end = Math.max(1, Math.round((seconds * SAMPLE_RATE) / SAMPLES_A_TICK));
    while (elapsed < end) {
      const ticks = Math.min(end - elapsed, LARGEST_WORD);
      steps.push({ sound: soundOf(note), ticks });
      elapsed += ticks;
    }
  }
  const firstWave = FIRST_NOTE + 2 * steps.length + 1;
  const places = new Map<string, number>();
  const waves: number[] = [];
  for (const [sound, note] of sounds) {
    places.set(sound, firstWave + waves.length);
    const samples = waveOf(note);
    waves.push(samples.length);
    for (let at = 0; at < samples.length; at += 2)
      waves.push(samples[at] | ((samples[at + 1] ?? SILENCE) << 8));
    if (firstWave + waves.length > LARGEST_WORD) {
      const remedy = "Split it, or use fewer combinations of pitch, volume and wave.";
      throw new BadMusic("it would take more than 128 KB of flash", remedy);
    }
  }
  const notes = steps.flatMap(({ sound, ticks }) => [places.get(sound)!, ticks]);
  return Uint16Array.from([
    MUSIC_MARK,
    elapsed & LARGEST_WORD,
    elapsed >> 16,
    ...notes,
    0,
    ...waves,
  ]);
}

const isRest = ({ hertz, volume }: Note): boolean => hertz === 0 || volume === 0;

const soundOf = (note: Note): string =>
  isRest(note) ? "rest" : `${note.hertz} ${note.volume} ${note.wave}`;

/** Ends a note early if the next is the same, or the two would sound as one. */
function detached(note: Note, at: number, notes: Note[]): Note[] {
  const next = notes[(at + 1) % notes.length];
  if (isRest(note) || notes.length === 1 || soundOf(next) !== soundOf(note)) return [note];
  const gap = Math.min(GAP_SECONDS, note.seconds / 4);
  return [
    { ...note, seconds: note.seconds - gap },
    { ...note, hertz: 0, seconds: gap },
  ];
}

function waveOf(note: Note): number[] {
  // In true silence the library lets the speaker sink to its lowest level, which thumps.
  if (isRest(note)) return new Array<number>(SHORTEST_WAVE).fill(SILENCE + 1);
  const period = SAMPLE_RATE / note.hertz;
  const levels = note.wave === "noise" ? noise(period) : cycles(period, SHAPES[note.wave]);
  return levels.map((level) => SILENCE + Math.round(level * note.volume * AMPLITUDE_A_VOLUME));
}

/** The fewest cycles that come close enough to a whole number of samples. */
function cycles(period: number, shape: (phase: number) => number): number[] {
  let count = Math.ceil(SHORTEST_WAVE / period);
  while (Math.abs(Math.round(count * period) / (count * period) - 1) > MISTUNING) count++;
  const length = Math.round(count * period);
  return Array.from({ length }, (_, at) => shape((((at + 1) * count) % length) / length));
}

/** Random levels, held for an eighth of the period: a higher note hisses, a lower one rumbles. */
function noise(period: number): number[] {
  const held = Math.max(1, Math.round(period / 8));
  let state = 1;
  return Array.from({ length: NOISE_SAMPLES }, (_, at) => {
    if (at % held === 0) state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  });
}

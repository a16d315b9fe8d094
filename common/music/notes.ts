// Reads music as people write it: "C4 E4 G4:2 | - volume=2 Bb3:1/2". docs/assets.md has the rules.

export const WAVES = ["square", "pulse", "triangle", "saw", "sine", "noise"] as const;

export interface MusicOptions {
  tempo?: number;
  volume?: number;
  wave?: (typeof WAVES)[number];
}

export interface Note {
  /** 0 for a rest. */
  hertz: number;
  seconds: number;
  volume: number;
  wave: (typeof WAVES)[number];
}

/** What is wrong, to follow "Cannot play this music: ". */
export class BadMusic extends Error {
  /** The word at fault and its place in the notes, unless the fault is elsewhere. */
  word?: { text: string; index: number };

  constructor(
    why: string,
    readonly remedy: string,
  ) {
    super(why);
  }
}

const NOTE = /^(?:-|([A-G])([#b♯♭]?)([1-8]))(?::(\d*\.?\d+)(?:\/(\d+))?)?$/i;
const SEMITONES = "C.D.EF.G.A.B";
const [A4_HERTZ, A4_SEMITONE] = [440, 57];

export function readNotes(text: string, options: MusicOptions): Note[] {
  const settings: Required<MusicOptions> = { tempo: 120, volume: 4, wave: "square" };
  for (const [name, value] of Object.entries(options))
    if (value !== undefined) change(settings, name, value);
  const notes: Note[] = [];
  for (const { 0: word, index } of text.matchAll(/[^\s|]+/g)) {
    try {
      const [, name, value] = /^(\w+)=(.*)/.exec(word) ?? [];
      if (name) change(settings, name, /^[\d.]+$/.test(value) ? Number(value) : value);
      else notes.push(noteOf(word, settings));
    } catch (error) {
      throw Object.assign(error as BadMusic, { word: { text: word, index } });
    }
  }
  if (notes.length === 0) throw new BadMusic("it has no notes", 'Write some, as in "C4 E4 G4".');
  return notes;
}

function change(settings: Required<MusicOptions>, name: string, value: unknown): void {
  const within = (least: number, most: number): boolean =>
    typeof value === "number" && value >= least && value <= most;
  const rules = new Map<string, [boolean, string]>([
    ["tempo", [within(20, 2000), "from 20 to 2,000 beats a minute"]],
    ["volume", [within(0, 8), "from 0 to 8"]],
    ["wave", [WAVES.some((wave) => wave === value), `among ${WAVES.join(", ")}`]],
  ]);
  const rule = rules.get(name);
  if (!rule) throw new BadMusic(`there is no option "${name}"`, "Use tempo, volume or wave.");
  if (!rule[0])
    throw new BadMusic(`the ${name} cannot be ${JSON.stringify(value)}`, `Choose one ${rule[1]}.`);
  Object.assign(settings, { [name]: value });
}

function noteOf(word: string, { tempo, volume, wave }: Required<MusicOptions>): Note {
  const [isNote, letter, accidental, octave, beats = "1", divisor = "1"] = NOTE.exec(word) ?? [];
  if (!isNote) {
    throw new BadMusic(
      `"${word}" is not a note`,
      "Write a letter from A to G, # or b if needed, and an octave from 1 to 8, as in F#4; or - for a rest. A length in beats may follow, as in C4:2 or C4:1/2.",
    );
  }
  const length = Number(beats) / Number(divisor);
  if (!(length >= 1 / 64 && length <= 64))
    throw new BadMusic(`"${word}" has no usable length`, "Give it from 1/64 to 64 beats.");
  const seconds = (length * 60) / tempo;
  if (!letter) return { hertz: 0, seconds, volume, wave };
  const shift = !accidental ? 0 : "#♯".includes(accidental) ? 1 : -1;
  const semitone = 12 * Number(octave) + SEMITONES.indexOf(letter.toUpperCase()) + shift;
  return { hertz: A4_HERTZ * 2 ** ((semitone - A4_SEMITONE) / 12), seconds, volume, wave };
}

// Translates between a run's values and the C++ library's, for every back end that runs C++.
import { describePlay, patternLength } from "../facade/playback.ts";
import type { Language, StartInputs } from "../inputs.ts";
import { Refusal } from "../../common/user-error.ts";

/** The library's `LangCode` numbers. */
export const LANGUAGE_CODES: Record<Language, number> = { en: 40, fr: 47, de: 51, es: 146 };

/** The methods of `Sound` that a run records, in the order of the stand-in's `SoundCall`. */
export const SOUND_CALLS = [
  "tone",
  "stop",
  "playOK",
  "playCancel",
  "playTick",
  "setVolume",
  "mute",
  "unmute",
] as const;

export function describeSound(name: string, values: readonly number[]): string {
  return `${name}(${values.join(", ")})`;
}

/** Describes a call from the two 32-bit words that follow `this`. */
export function soundFromWords(name: string, first: number, second: number): string {
  const values: Record<string, number[]> = {
    tone: [first >>> 0, second | 0],
    stop: [(first << 24) >> 24],
    setVolume: [first & 0xff],
  };
  return describeSound(name, values[name] ?? []);
}

/** Describes the `Sound_FX` steps at the start of `bytes`, up to the one that does not continue. */
export function effectFromBytes(bytes: Uint8Array): string {
  const view = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const fields: number[] = [];
  for (let at = 0; at + 8 <= view.length; at += 8) {
    const continues = view[at] >> 7;
    const sweeps = [view.readInt8(at + 2), view.readInt8(at + 3)];
    const times = [view.readUInt16LE(at + 4), view.readUInt16LE(at + 6)];
    fields.push(view[at] & 0x7f, continues, view[at + 1], ...sweeps, ...times);
    if (!continues) break;
  }
  return describeSound("fx", fields);
}

export function playFromBytes(bytes: Uint8Array, loops: number): string {
  return describeSound("play", describePlay(bytes, (loops & 0xff) !== 0));
}

/** Describes the playing of the library's pattern at the start of `bytes`. */
export function playFromPattern(bytes: Uint8Array, loops: number): string {
  const words = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length >> 1);
  return playFromBytes(bytes.subarray(0, 2 * patternLength(words)), loops);
}

/** Describes the playing of a sketch's `gbts::Voice`, whose own fields follow two pointers. */
export function playFromVoice(address: number, peek: (address: number) => Uint8Array): string {
  const fields = Buffer.from(peek(address).subarray(8, 17));
  return playFromBytes(peek(fields.readUInt32LE(0)).subarray(0, fields.readUInt32LE(4)), fields[8]);
}

/** Turns the bytes sent to `SerialUSB` into text as they come. */
export function logDecoder(onText: (text: string) => void): (bytes: Uint8Array) => void {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return (bytes) => onText(decoder.decode(bytes, { stream: true }));
}

export const CARD_HEADER_BYTES = 12;
export const LARGEST_SAVE = 1 << 20;

/** The start of the stand-in's `board::Card`, for a sketch of that name. */
export function standInCard({ card, save }: StartInputs, name: string): Buffer {
  const file = (card && save) || new Uint8Array();
  if (file.length > LARGEST_SAVE) {
    throw new Refusal(
      "The save file is over 1 MiB, more than this back end takes. Use a smaller one.",
    );
  }
  const header = Buffer.alloc(CARD_HEADER_BYTES);
  header.writeUInt32LE(Number(card), 0);
  header.writeUInt32LE(file.length, 4);
  header.write(name, 8, 4, "latin1");
  return Buffer.concat([header, file]);
}

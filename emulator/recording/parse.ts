import { decodeText } from "../../common/text.ts";
import { diffChars } from "diff";
import { Refusal } from "../../common/user-error.ts";
import { SaveFile, SaveFileError } from "../console/save-file.ts";
import { BUTTON_NAMES, DEFAULT_START, LANGUAGES, REPAINT } from "../inputs.ts";
import type { Message, RunInputs } from "../inputs.ts";
import { FORMAT, MAX_FILE_BYTES, MAX_FRAMES, MAX_SAVE_BYTES } from "./format.ts";
import { MAX_WORDS, VERSION } from "./format.ts";

type Fields = Record<string, unknown>;

class Damage extends Error {}

/** For a field that is left out. Without "frames", the run ends with its last input. */
const DEFAULTS: Fields = {
  ...{ version: VERSION, game: undefined, frames: undefined },
  ...{ ...DEFAULT_START, buttons: {}, repaint: "", messages: [] },
};

/** Whether a file claims to be a recording, whole or not. */
export function looksLikeRecording(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  return text.trimStart().startsWith("{") && text.includes(`"${FORMAT}"`);
}

/**
 * Reads a recording, or throws a `Refusal` that calls the file `name`. Given the name of a `game`,
 * it also refuses a recording that the game could not start from.
 */
export function parseRecording(
  content: string | Uint8Array,
  name = "The file",
  game?: string,
): RunInputs {
  try {
    const document = withDefaults(readDocument(content));
    const inputs = readInputs(document);
    if (game !== undefined) requireGame(game, document.game, inputs);
    return inputs;
  } catch (error) {
    if (error instanceof Damage) throw new Refusal(`${name} ${error.message}`);
    throw error;
  }
}

function readDocument(content: string | Uint8Array): Fields {
  const foreign = (cause: string): Damage =>
    new Damage(`is not a recording: ${cause}. Save one from the page of "gbts play".`);
  if (content.length > MAX_FILE_BYTES) throw foreign(`it is over ${MAX_FILE_BYTES >> 20} MB`);
  const text = (typeof content === "string" ? content : decodeText(content)).trim();
  if (text === "") throw foreign("it is empty");
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    if (!text.includes(FORMAT)) throw foreign("it is not JSON in UTF-8");
    throw damaged(`its JSON is broken (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
  if (!isObject(document) || (document.format ?? (document.buttons && FORMAT)) !== FORMAT) {
    throw foreign(`it lacks "format": "${FORMAT}"`);
  }
  const version = integer(document.version ?? VERSION, '"version"', 1, 9999);
  if (version > VERSION) {
    throw new Damage(`is a recording of version ${version}. Update gamebuino-ts to replay it.`);
  }
  return document;
}

/** A misspelt field would take its default in silence, so it is refused. */
function withDefaults(document: Fields): Fields {
  const missing = Object.keys(DEFAULTS).filter((field) => !(field in document));
  for (const key of Object.keys(document).filter((each) => !(each in DEFAULTS))) {
    const nearby = { ignoreCase: true, maxEditLength: 2 };
    const meant = missing.find((field) => field !== "game" && diffChars(key, field, nearby));
    if (meant) throw damaged(`it has ${describe(key)} in place of "${meant}"`);
  }
  return { ...DEFAULTS, ...document };
}

function requireGame(game: string, named: unknown, { card, save }: RunInputs): void {
  if ((named ?? game) !== game) {
    throw new Damage(
      `is a recording of ${describe(named)}, not of ${game}. Open it in that game, or change its "game" if this one was renamed.`,
    );
  }
  if (!card || !save) return;
  try {
    const owner = SaveFile.parse(save).name;
    if (owner === SaveFile.create(game, 0).name) return;
    throw new Damage(
      `is another game's recording: its save starts with ${describe(owner)}. Open it in that game.`,
    );
  } catch (error) {
    throw error instanceof SaveFileError ? damaged(`its "save" ${error.message}`) : error;
  }
}

function readInputs(document: Fields): RunInputs {
  const frames = integer(document.frames ?? MAX_FRAMES, '"frames"', 0, MAX_FRAMES);
  const buttons = readButtons(document.buttons, frames);
  markFrames(buttons, REPAINT, document.repaint, "repaint", "a repaint");
  const messages = readMessages(document.messages, frames);
  const lastInput = (): number =>
    Math.max(buttons.findLastIndex((mask) => mask !== 0) + 1, messages.at(-1)?.frame ?? 0);
  return {
    seed: integer(document.seed, '"seed"', 1, 2 ** 32 - 1),
    card: oneOf(document.card, '"card"', [true, false]),
    save: readSave(document.save),
    language: oneOf(document.language, '"language"', LANGUAGES),
    volume: integer(document.volume, '"volume"', 0, 8),
    mute: oneOf(document.mute, '"mute"', [true, false]),
    buttons: document.frames === frames ? buttons : buttons.slice(0, lastInput()),
    messages,
  };
}

function readSave(hex: unknown): Uint8Array | null {
  if (hex === null) return null;
  const isHex = typeof hex === "string" && hex.length % 2 === 0 && !/[^0-9a-f]/i.test(hex);
  if (!isHex || hex.length > 2 * MAX_SAVE_BYTES) {
    throw wrong('"save"', hex, `null or at most ${MAX_SAVE_BYTES} bytes in hexadecimal`);
  }
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

function readButtons(presses: unknown, frames: number): Uint8Array {
  if (!isObject(presses)) throw wrong('"buttons"', presses, 'an object such as {"A": "7,20-30"}');
  const masks = new Uint8Array(frames);
  for (const [name, ranges] of Object.entries(presses)) {
    const bit = BUTTON_NAMES.indexOf(oneOf(name, "a button's name", BUTTON_NAMES));
    markFrames(masks, 1 << bit, ranges, name, `a press of ${name}`);
  }
  return masks;
}

function markFrames(
  masks: Uint8Array,
  mask: number,
  ranges: unknown,
  field: string,
  what: string,
): void {
  if (typeof ranges !== "string") throw wrong(`"${field}"`, ranges, 'text such as "7,20-30"');
  let previous = 0;
  for (const range of ranges.trim() === "" ? [] : ranges.split(",")) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(range.trim()) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(previous < first && first <= last && last <= masks.length)) {
      throw wrong(what, range, `in rising order, within frames 1 to ${masks.length}`);
    }
    for (let frame = first; frame <= last; frame++) masks[frame - 1] |= mask;
    previous = last;
  }
}

function readMessages(list: unknown, frames: number): Message[] {
  if (!Array.isArray(list)) throw wrong('"messages"', list, "a list");
  let earliest = 1;
  let wordCount = 0;
  return list.map((message: unknown, index) => {
    const place = `message ${index + 1}`;
    if (!isObject(message) || !Array.isArray(message.words)) {
      throw wrong(place, message, 'such as {"frame": 7, "words": [1, 2]}');
    }
    earliest = integer(message.frame, `the frame of ${place}`, earliest, frames);
    wordCount += message.words.length;
    if (wordCount > MAX_WORDS) throw damaged(`its messages hold over ${MAX_WORDS} words`);
    const label = `a word of ${place}`;
    const words = message.words.map((word) => integer(word, label, -(2 ** 31), 2 ** 31 - 1));
    return { frame: earliest, words };
  });
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function integer(value: unknown, what: string, least: number, most: number): number {
  const isInteger = typeof value === "number" && Number.isInteger(value);
  // Adding 0 turns -0 into 0.
  if (isInteger && value >= least && value <= most) return value + 0;
  throw wrong(what, value, `a whole number from ${least} to ${most}`);
}

function oneOf<T>(value: unknown, what: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw wrong(what, value, `one of ${choices.join(", ")}`);
}

function wrong(what: string, value: unknown, expected: string): Damage {
  return damaged(`${what} is ${describe(value)}, and must be ${expected}`);
}

function describe(value: unknown): string {
  if (value === undefined) return "missing";
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "another kind of object";
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}...` : text;
}

function damaged(cause: string): Damage {
  return new Damage(`is a damaged recording: ${cause}. Correct it, or record the run again.`);
}

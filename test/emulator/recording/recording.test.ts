import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { Refusal } from "../../../common/user-error.ts";
import { DEFAULT_START, LANGUAGES } from "../../../emulator/inputs.ts";
import { formatRecording, looksLikeRecording } from "../../../emulator/recording/index.ts";
import { MAX_WORDS, parseRecording } from "../../../emulator/recording/index.ts";

const fixture = readFileSync(packagePath("test/fixtures/recordings/version-1.gbrec"), "utf8");
const changed = (fields) => JSON.stringify({ ...JSON.parse(fixture), ...fields });

test("a version 1 recording opens whole", () => {
  const buttons = new Uint8Array(40).fill(2, 19, 30);
  buttons[6] = 16;
  buttons[24] = 18;
  buttons[39] = 109;
  expect(parseRecording(fixture)).toEqual({
    seed: 4294967295,
    card: true,
    save: Uint8Array.of(71, 97, 109, 101, 0, 0, 0, 0, 0, 0),
    language: "fr",
    volume: 3,
    mute: true,
    buttons,
    messages: [
      { frame: 3, words: [1, -2147483648] },
      { frame: 3, words: [5] },
      { frame: 40, words: [2147483647] },
    ],
  });
});

test("a version 2 recording opens whole, in its own game", () => {
  const text = readFileSync(packagePath("test/fixtures/recordings/version-2.gbrec"), "utf8");
  expect(parseRecording(text, "run", "GameOfLife")).toEqual(parseRecording(fixture));
  expect(formatRecording(parseRecording(text), "GameOfLife")).toBe(text);
  expect(() => parseRecording(text, "run", "GameOfDeath")).toThrow(
    'run is a recording of "GameOfLife", not of GameOfDeath.',
  );
});

test("a recording's save must be whole, and the game's own", () => {
  const open = (text, game) => () => parseRecording(text, "run", game);
  expect(open(fixture, "GameOfLife")).not.toThrow();
  expect(open(fixture, "Hopper")).toThrow('another game\'s recording: its save starts with "Game"');
  expect(open(changed({ save: "47616d65" }), "Game")).toThrow('its "save" is not a save');
  expect(open(changed({ save: "00", card: false }), "Game")).not.toThrow();
});

test("a field that is left out takes its default, and the run ends with its last input", () => {
  const empty = { ...DEFAULT_START, buttons: new Uint8Array(0), messages: [] };
  expect(parseRecording('{"format": "gbts-recording"}')).toEqual(empty);
  expect(parseRecording('{"buttons": {"A": "2-3"}, "note": "by hand"}', "run", "Game")).toEqual({
    ...empty,
    buttons: Uint8Array.of(0, 16, 16),
  });
  expect(parseRecording(changed({ frames: undefined, buttons: undefined })).buttons).toHaveLength(
    40,
  );
});

test("any run's inputs come back as they went in", () => {
  const message = fc.record({
    frame: fc.integer({ min: 1, max: 20 }),
    words: fc.array(fc.integer(), { minLength: 1 }),
  });
  const inputs = fc.record({
    seed: fc.integer({ min: 1, max: 2 ** 32 - 1 }),
    card: fc.boolean(),
    save: fc.option(fc.uint8Array()),
    language: fc.constantFrom(...LANGUAGES),
    volume: fc.integer({ min: 0, max: 8 }),
    mute: fc.boolean(),
    buttons: fc.uint8Array({ max: 127, minLength: 20 }),
    messages: fc.array(message).map((list) => list.sort((a, b) => a.frame - b.frame)),
  });
  fc.assert(
    fc.property(inputs, (run) => void expect(parseRecording(formatRecording(run))).toEqual(run)),
  );
});

test("a byte order mark and Windows line ends change nothing", () => {
  const text = `\uFEFF${fixture.replaceAll("\n", "\r\n")}`;
  const bytes = new TextEncoder().encode(text);
  expect(parseRecording(text)).toEqual(parseRecording(fixture));
  expect(parseRecording(bytes)).toEqual(parseRecording(fixture));
  expect(looksLikeRecording(bytes)).toBe(true);
  expect(looksLikeRecording(new TextEncoder().encode("#C gbts-recording"))).toBe(false);
});

test.each([
  ["it is empty", ""],
  ["it is not JSON", "x = 3, y = 3"],
  ["its JSON is broken", fixture.slice(0, 100)],
  ['it lacks "format"', "[1]"],
  ["version 3. Update gamebuino-ts", changed({ version: 3 })],
  ['"seed" is 0, and must be a whole number from 1', changed({ seed: 0 })],
  ['"frames" is 1000000000', changed({ frames: 1e9 })],
  ['it has "sead" in place of "seed"', changed({ seed: undefined, sead: 5 })],
  ['it lacks "format"', '{"name": "my-game", "version": 1}'],
  ['"language" is "xx"', changed({ language: "xx" })],
  ['"volume" is 9', changed({ volume: 9 })],
  ['"save" is "abc"', changed({ save: "abc" })],
  ['name is "HOME"', changed({ buttons: { HOME: "1" } })],
  ['a press of A is "39-41"', changed({ buttons: { A: "39-41" } })],
  ['a press of A is "3"', changed({ buttons: { A: "5,3" } })],
  ['a press of A is "0"', changed({ buttons: { A: "0" } })],
  ["the frame of message 1 is 41", changed({ messages: [{ frame: 41, words: [] }] })],
  ["a word of message 1 is 1.5", changed({ messages: [{ frame: 1, words: [1.5] }] })],
  ["over 500000 words", changed({ messages: [{ frame: 1, words: Array(MAX_WORDS + 1).fill(0) }] })],
])("a bad file is refused with its cause: %s", (cause, text) => {
  const parse = () => parseRecording(text, "bug.gbrec");
  expect(parse).toThrow(Refusal);
  expect(parse).toThrow(/^bug\.gbrec is /);
  expect(parse).toThrow(cause);
});

test("a recording is known by its content, in whatever order its fields come", () => {
  const { format, ...rest } = JSON.parse(changed({ save: "00".repeat(2000) }));
  const isRecording = (text) => looksLikeRecording(Buffer.from(text));
  expect(isRecording(JSON.stringify({ ...rest, format }))).toBe(true);
  expect(isRecording('#C Not a "gbts-recording"\nx = 1, y = 1\no!')).toBe(false);
});

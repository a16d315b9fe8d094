import { join } from "node:path";
import { expect, test } from "vitest";
import { masksOf, parsePresses } from "../../cli/running/presses.ts";
import { readInputs, readSketch } from "../../cli/running/read-inputs.ts";
import { SaveFile } from "../../emulator/console/index.ts";
import { formatRecording } from "../../emulator/recording/index.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { gbts, temporaryFolder } from "../support/workspace.ts";

test("presses take ranges, chords, any case and several --press options", () => {
  const presses = parsePresses(" 4-9 : left+B ,", parsePresses("1:A,4:UP"));
  expect([...masksOf(presses, 5)]).toEqual([16, 0, 0, 2 + 32 + 8, 2 + 32]);
});

test.each([
  ["A", /Write 7:A/],
  ["0:A", /count from 1/],
  ["9-3:A", /ends before/],
  ["3:START", /no button "START".*MENU/],
])("the press %s is refused", (text, message) => expect(() => parsePresses(text)).toThrow(message));

test.each([
  ["run", /--frames N/],
  ["run --frames 1e3", /whole number/],
  ["run --frames 1 --seed 0", /from 1 to 4294967295/],
  ["run --frames 1 --on board", /emulator, host, arm/],
  ["run --frames 1 --save x --no-card", /cannot be used with/],
  ["run --replay x --seed 2", /cannot be used with/],
  ["verify --on emulator", /host, arm or host,arm/],
  ["profile --frames 1 --save absent.sav", /no file absent.sav/],
])("gbts %s is wrong usage", (line, message) => {
  const { status, stdout, stderr } = gbts(line.split(" "));
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a save that is damaged or another game's is refused", () => {
  const bytes = SaveFile.create("Hopper", 64).toBytes();
  const folder = temporaryFolder({ whole: bytes, cut: bytes.subarray(0, 50), empty: "" });
  const read = (file, name) => readInputs({ frames: 1, save: join(folder, file) }, name).save;
  expect(read("whole", "Hopper")).toEqual(bytes);
  expect(read("absent", "Hopper")).toBeNull();
  expect(() => read("whole", "Tally")).toThrow(/starts with "Hopp", not to Tally/);
  expect(() => read("cut", "Hopper")).toThrow(/cut short/);
  expect(() => read("empty", "Hopper")).toThrow(/not a save/);
  expect(() => read(".", "Hopper")).toThrow(/is a folder/);
});

test("--frames cuts a recording short or continues it", () => {
  const recorded = inputsOf([1, 2, 4], { seed: 9, messages: [{ frame: 3, words: [5] }] });
  const replay = join(temporaryFolder({ run: formatRecording(recorded) }), "run");
  expect(readInputs({ replay }, "Game")).toEqual(recorded);
  expect(readInputs({ replay, frames: 2 }, "Game")).toEqual(inputsOf([1, 2], { seed: 9 }));
  expect([...readInputs({ replay, frames: 4 }, "Game").buttons]).toEqual([1, 2, 4, 0]);
});

test("a sketch may have a byte order mark, but must be UTF-8", () => {
  const folder = temporaryFolder({
    marked: "\uFEFFint é;",
    wide: Buffer.from("int a;", "utf16le"),
  });
  expect(readSketch(join(folder, "marked"))).toBe("int é;");
  expect(() => readSketch(join(folder, "wide"))).toThrow(/not UTF-8/);
});

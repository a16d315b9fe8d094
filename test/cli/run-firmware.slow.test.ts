import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { registersBin } from "../../bench/whole-console.ts";
import { SaveFile } from "../../emulator/console/index.ts";
import { needs } from "../support/tools.ts";
import { gbts, temporaryFolder } from "../support/workspace.ts";

let built;
async function workspace(context) {
  needs(context, "arm-none-eabi-g++");
  const bin = await (built ??= registersBin());
  const cwd = temporaryFolder({
    "renamed.bin": bin,
    "cut.bin": bin.subarray(0, 200),
    "notes.bin": "Not a firmware, though long enough to be one.",
    "card/loader.bin": bin,
    "SAVE.SAV": SaveFile.create("DEMO", 1).toBytes(),
  });
  return { cwd, run: (line) => gbts(line.split(" "), { cwd }) };
}

test("a .bin runs with no project, and takes HOME, a save, a card and a cold start", async (context) => {
  const { cwd, run } = await workspace(context);
  const firstPixel = () => [...decode(readFileSync(join(cwd, "a.png"))).data.subarray(0, 3)];
  const cold = run(
    "run --firmware renamed.bin --frames 3 --power-on --press 1:A,3:HOME --save SAVE.SAV --hashes --png a.png",
  );
  expect([cold.stderr, cold.stdout.split("\n").length, firstPixel()]).toEqual(["", 4, [0, 255, 0]]);
  expect(readFileSync(join(cwd, "SAVE.SAV"), "latin1")).toMatch(/^EEMO/);
  const launched = run(
    "run renamed.bin --frames 3 --power-on --press 2:MENU --sd card --png a.png",
  );
  expect([launched.status, firstPixel()]).toEqual([0, [0, 0, 255]]);
});

test.for([
  ["run --firmware cut.bin --frames 1", 1, "cut.bin is cut short. Give"],
  ["run --firmware notes.bin --frames 1", 1, "does not begin as a META firmware"],
  ["run --firmware renamed.bin --frames 2 --press 2:LEFT+RIGHT", 1, "a write at 0x30000000"],
  ["run --firmware renamed.bin --frames 1 --sd nowhere", 2, "There is no folder nowhere"],
  ["run --frames 1 --power-on", 2, "--power-on needs --firmware"],
  ["run --frames 3 --press 3:HOME", 2, "HOME belongs to the system"],
  ["profile --firmware renamed.bin", 1, "there is no renamed.elf beside it"],
  ["play --firmware notes.bin --no-open", 1, "does not begin as a META firmware"],
])("gbts %s", async ([line, status, message], context) => {
  const result = (await workspace(context)).run(line);
  expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(message)]);
});

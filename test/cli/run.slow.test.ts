import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../common/package-root.ts";
import { SaveFile } from "../../emulator/console/index.ts";
import { needs } from "../support/tools.ts";
import { gbts, temporaryFolder } from "../support/workspace.ts";

const TALLY = "test/fixtures/programs/tally.ts";
const COMPILERS = { emulator: [], host: ["g++"], arm: ["arm-none-eabi-g++"] } as const;

describe.each(["game/main.ts", "examples/tutorial/main.ts"])("%s", (entry) => {
  const tutorial = readFileSync(packagePath("test/fixtures/life/tutorial-frames.json"), "utf8");
  const lines = JSON.parse(tutorial).frames.map((hash, index) => `${index + 1} ${hash}\n`);

  test.for(Object.keys(COMPILERS))("draws the tutorial's frames on %s", (on, context) => {
    needs(context, ...COMPILERS[on]);
    const flags = `--frames 200 --seed 42 --press 120:A --hashes --on ${on}`.split(" ");
    const { status, stdout, stderr } = gbts(["run", entry, ...flags]);
    expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: lines.join("") });
    expect(stderr).not.toContain(".ino:");
  });
});

test("the save is written when a run changes it, and only then", () => {
  const save = join(temporaryFolder(), "SAVE.SAV");
  const run = (press) => gbts(["run", TALLY, "--frames", "4", "--press", press, "--save", save]);
  expect(run("1:A,3:A").stdout).toMatch(/tally 1\ntally 2\n$/);
  const { ino } = statSync(save);
  run("1:UP");
  expect(statSync(save).ino).toBe(ino);
  expect(run("2:A").stdout).toMatch(/tally 3\n$/);
  expect(SaveFile.parse(readFileSync(save)).getInteger(0)).toBe(3);
});

test("a fault comes after the log so far, and the pictures show what led to it", () => {
  const [png, gif] = ["last.png", "run.gif"].map((name) => join(temporaryFolder(), name));
  const flags = "--frames 9 --press 2:A,3:B --lang fr --no-card --hashes".split(" ");
  const { status, stdout, stderr } = gbts(["run", TALLY, ...flags, "--png", png, "--gif", gif]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^start \d+ true false\n1 \w{8}\ntally 1\n2 \w{8}\nreading\n$/);
  expect(stderr).toMatch(/tally\.ts:22:\d+: fault: .*3.*\n.*marks\[gb\.frameCount\]/);
  const { width, height, data, channels } = decode(readFileSync(png));
  expect([width, height, data.findIndex((byte, i) => byte > 0 && i % channels === 0)]).toEqual([
    80,
    64,
    (23 * 80 + 2) * channels,
  ]);
  expect(readFileSync(gif, "latin1")).toMatch(/^GIF89a/);
});

test("a missing compiler is named, with the way to install it", () => {
  const env = { ...process.env, PATH: "", ARDUINO_DIRECTORIES_DATA: temporaryFolder() };
  const { status, stderr } = gbts(["run", TALLY, "--frames", "1", "--on", "arm"], { env });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/arm-none-eabi-g\+\+.*gbts setup/)]);
});

test("profile gives Life's figures as JSON", (context) => {
  needs(context, "arm-none-eabi-g++");
  const figures = JSON.parse(gbts("profile --frames 100 --seed 42 --json".split(" ")).stdout);
  expect(figures.meanCycles).toBeLessThanOrEqual(80_000);
  expect(figures.worstCycles).toBeGreaterThan(figures.meanCycles);
  expect(figures.staticRam).toBeGreaterThan(80 * 64);
  expect(figures.staticRam).toBeLessThanOrEqual(10_240);
  expect(Math.min(figures.stack, figures.flash)).toBeGreaterThan(0);
  expect(figures.functions.map(({ name }) => name)).toContain("stepConwayOnTorus");
});

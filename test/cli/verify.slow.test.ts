import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { compile } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";
import { buildSketch } from "../../emulator/backends/index.ts";
import { findTool, needs } from "../support/tools.ts";
import { gbts, temporaryFolder } from "../support/workspace.ts";

const TALLY = packagePath("test/fixtures/programs/tally.ts");
const { sketch } = compile(TALLY).game!;
const altered = { ...sketch, ino: sketch.ino.replace("RED", "GREEN") };

test("a bare verify plays Life under random buttons on both back ends", (context) => {
  needs(context, "g++", "arm-none-eabi-g++");
  const { status, stdout, stderr } = gbts(["verify"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(
    /^host agrees with the emulator: 500 frames.*\narm agrees.* 500 frames.*\n$/,
  );
});

test("a sketch altered to differ is caught, with its pictures and a recording", (context) => {
  needs(context, "g++");
  const cwd = temporaryFolder({ "Altered.ino": altered.ino });
  const flags = "--on host --press 7:A --sketch Altered.ino".split(" ");
  const { status, stdout } = gbts(["verify", TALLY, ...flags], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^host differs in frame 7, in the picture:[^]*1 pixel differs, at x 7, y 23/,
  );
  const folder = join(cwd, "build", "verify");
  const colorOf = (name) => {
    const { data, channels, width } = decode(readFileSync(join(folder, `${name}.png`)));
    const at = (23 * width + 7) * (width / 80) * channels;
    return [...data.subarray(at, at + 3)].map((level) => level > 100);
  };
  expect(["emulator", "host", "difference"].map(colorOf)).toEqual([
    [true, false, false],
    [false, true, false],
    [true, false, true],
  ]);
  const replayed = gbts(["run", TALLY, "--hashes", "--replay", join(folder, "run.gbrec")]);
  expect(replayed.stdout.trim().split("\n").at(-1)).toBe(
    `7 ${/emulator: hash (\w+)/.exec(stdout)![1]}`,
  );
});

test("a firmware is booted, compared and measured with no compiler at hand", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const cwd = temporaryFolder({
    "good.elf": (await buildSketch("arm", sketch)).program,
    "bad.elf": (await buildSketch("arm", altered)).program,
  });
  const call = (command, file) =>
    gbts([command, TALLY, "--frames", "9", "--seed", "77", "--press", "5:A", "--firmware", file], {
      cwd,
      env: { ...process.env, PATH: "" },
    });
  expect(call("verify", "good.elf")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^firmware agrees.* 9 frames.*a save of 330.*\nFlash: .*never touched: \d+/,
    ),
  });
  expect(call("verify", "bad.elf")).toMatchObject({
    status: 1,
    stderr: "gbts: firmware and the emulator differ in frame 5.\n",
  });
  expect(readdirSync(join(cwd, "build", "verify"))).toContain("firmware.png");
  expect(call("profile", "good.elf").stdout).toMatch(/Worst frame \(5\)[^]*RAM never touched/);
});

test("a fault under random buttons comes with the recording that repeats it", (context) => {
  needs(context, "g++");
  const cwd = temporaryFolder();
  const { status, stderr } = gbts(["verify", TALLY], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(/faults in frame \d+.*--replay build\/verify\/run\.gbrec\n.*tally\.ts:22/);
});

test("with one compiler verify says what it left out, and with none it refuses", (context) => {
  needs(context, "arm-none-eabi-g++");
  const [PATH, ARDUINO_DIRECTORIES_DATA] = [temporaryFolder(), temporaryFolder()];
  const verify = () =>
    gbts(["verify", TALLY, "--frames", "3", "--press", "2:A"], {
      env: { ...process.env, PATH, ARDUINO_DIRECTORIES_DATA },
    });
  expect(verify()).toMatchObject({ status: 2, stderr: expect.stringMatching(/No C\+\+ compiler/) });
  symlinkSync(findTool("arm-none-eabi-g++")!, join(PATH, "arm-none-eabi-g++"));
  expect(verify()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^arm agrees/),
    stderr: expect.stringMatching(/^Not checked: host/),
  });
});

import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../codegen/index.ts";
import { buildSketch } from "../../emulator/backends/index.ts";
import { arduinoMachine, consoleOn, firmwareFiles } from "../support/arduino-machine.ts";
import { dotGame, dotProject } from "../support/dot-project.ts";
import { needs } from "../support/tools.ts";
import { gbts } from "../support/workspace.ts";

const FQBN = "gamebuino:samd:gamebuino_meta_native";

test("it builds, compiles, finds the console and uploads, whatever the path holds", () => {
  const machine = arduinoMachine();
  const cwd = dotProject();
  const { status, stdout } = gbts(["flash"], { cwd });
  expect(stdout).toBe(
    "Flash: 2048 of 245760 bytes. Static RAM: 7000 of 19868 bytes.\n" +
      "Flashed DotGame to the console on /dev/ttyACM90.\n",
  );
  expect(status).toBe(0);
  const [sketch, out] = [join(cwd, "arduino/DotGame"), join(cwd, "build/firmware/DotGame")];
  expect(machine.calls().map((call) => call.join("|"))).toEqual([
    "version|--format|json",
    `compile|--fqbn|${FQBN}|--output-dir|${out}|--warnings|more|--clean|${sketch}|--json`,
    "board|list|--discovery-timeout|2s|--json",
    `upload|--fqbn|${FQBN}|-p|/dev/ttyACM90|--input-dir|${out}|${sketch}|--json`,
  ]);
  expect(machine.state().uploads).toEqual([{ port: "/dev/ttyACM90", bytes: 2048 }]);

  appendFileSync(join(sketch, "DotGame.ino"), "// mine\n");
  expect(gbts(["flash"], { cwd }).stderr).toContain("edited by hand");
  expect(machine.state().uploads).toHaveLength(1);
});

test("of several consoles, --port chooses one", () => {
  const machine = arduinoMachine({ ports: [consoleOn("COM5"), consoleOn("COM7")] });
  const cwd = dotProject();
  const undecided = gbts(["flash"], { cwd });
  expect(undecided).toMatchObject({ status: 2, stderr: expect.stringContaining("COM5, COM7") });
  expect(gbts(["flash", "--port", "com7"], { cwd }).status).toBe(0);
  expect(machine.state().uploads).toMatchObject([{ port: "COM7" }]);
});

test.for([
  ["too much RAM", { output: firmwareFiles({ ram: 19_872 }) }, "static RAM, 4 more than", 1],
  ["no library", { libraries: {} }, 'Run "gbts setup"', 2],
  ["a silent console", { uploaderError: "No device found on ttyACM90" }, "reset twice", 1],
])("%s stops it with advice", ([, changes, advice, status]) => {
  const machine = arduinoMachine(changes);
  const result = gbts(["flash"], { cwd: dotProject() });
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(advice) });
  expect(result.stdout).not.toContain("Flashed");
  expect(machine.state().uploads).toEqual([]);
});

test("--dry-run prints the commands, and neither runs nor writes", () => {
  const machine = arduinoMachine();
  const cwd = dotProject();
  const { status, stdout } = gbts(["flash", "--dry-run", "--port", "COM5"], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^arduino-cli compile .*\narduino-cli board .*\narduino-cli upload .*COM5/,
  );
  expect(stdout).toContain("Zoé'\\''s $games & more/arduino/DotGame'");
  expect(machine.calls()).toEqual([]);
  expect(readdirSync(cwd)).toEqual(["main.ts", "package.json"]);
});

test("--verify uploads a firmware only if it draws the game's frames", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const cwd = dotProject();
  const { sketch } = compile(join(cwd, "main.ts")).game;
  const { program: elf } = await buildSketch("arm", sketch, "DotGame");
  const machine = arduinoMachine({ output: { bin: firmwareFiles().bin, elf } });
  expect(gbts(["flash", "--verify"], { cwd }).status).toBe(0);
  expect(machine.state().uploads).toHaveLength(1);

  writeFileSync(join(cwd, "main.ts"), dotGame({ row: 8 }));
  const { status, stdout, stderr } = gbts(["flash", "--verify"], { cwd });
  expect(status).toBe(1);
  expect(stdout + stderr).toMatch(/frame 1\b/i);
  expect(machine.state().uploads).toHaveLength(1);
});

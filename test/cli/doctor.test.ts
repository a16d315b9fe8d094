import { expect, test } from "vitest";
import { arduinoMachine, consoleOn } from "../support/arduino-machine.ts";
import { gbts, temporaryFolder } from "../support/workspace.ts";

test("a machine that is set up passes every check", () => {
  arduinoMachine();
  const { status, stdout } = gbts(["doctor"]);
  expect(status).toBe(0);
  expect(stdout.split("\n").slice(0, 5)).toEqual([
    "ok       arduino-cli 1.4.1",
    "ok       core arduino:samd 1.8.14",
    "ok       core gamebuino:samd 1.2.2",
    "ok       library Gamebuino META 1.3.3",
    "ok       console on /dev/ttyACM90",
  ]);
});

test("a bare machine gets every remedy at once", () => {
  arduinoMachine({ cores: {}, libraries: {}, ports: [], discoveryWarnings: ["no discovery"] });
  const { status, stdout } = gbts(["doctor"]);
  expect(status).toBe(2);
  expect(stdout.match(/is not installed\n +Run "gbts setup"/g)).toHaveLength(3);
  expect(stdout).toMatch(/no console was found\n +Switch the console on.*\n.*no discovery/);
});

test("other versions and several consoles are noted, and fail nothing", () => {
  const ports = [consoleOn("COM5"), consoleOn("COM7")];
  arduinoMachine({ libraries: { "Gamebuino META": "1.3.2" }, ports });
  const { status, stdout } = gbts(["doctor"]);
  expect(status).toBe(0);
  expect(stdout).toContain("note     library Gamebuino META 1.3.2, but gbts is made for 1.3.3");
  expect(stdout).toMatch(/COM5\n.*COM7\nnote +several consoles.*\n.*--port/);
});

test("without arduino-cli, it says where to get it", () => {
  const env = { ...process.env, PATH: temporaryFolder(), GBTS_ARDUINO_CLI: "" };
  const { status, stdout, stderr } = gbts(["doctor"], { env });
  expect({ status, stderr }).toEqual({ status: 2, stderr: "" });
  expect(stdout).toMatch(/^missing +arduino-cli was not found. Install .*https:/);
});

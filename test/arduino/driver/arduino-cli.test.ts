import { chmodSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { commandLine, requireArduinoCli } from "../../../arduino/driver/arduino-cli.ts";
import { arduinoMachine } from "../../support/arduino-machine.ts";

test.for(["1.0.0", "1.5.1", "nightly-20260101", "0.0.0-git"])("%s is taken", async (version) => {
  arduinoMachine({ version });
  expect(await requireArduinoCli()).toBe(version);
});

test.for([
  [{ version: "0.35.3" }, /0\.35\.3 is too old. Install arduino-cli 1\.0\.0/],
  [{ brokenConfig: true }, /Couldn't read configuration file/],
])("%o is refused as a missing tool", async ([changes, message]) => {
  arduinoMachine(changes);
  const refusal = { exitCode: 2, message: expect.stringMatching(message) };
  await expect(requireArduinoCli()).rejects.toMatchObject(refusal);
});

test("GBTS_ARDUINO_CLI names the program", async () => {
  const { program } = arduinoMachine();
  vi.stubEnv("GBTS_ARDUINO_CLI", `${program}-elsewhere`);
  await expect(requireArduinoCli()).rejects.toThrow("arduino-cli-elsewhere was not found");
  vi.stubEnv("GBTS_ARDUINO_CLI", program);
  chmodSync(program, 0o644);
  await expect(requireArduinoCli()).rejects.toThrow("cannot be started (EACCES)");
});

test("commands are shown with each system's quotes", () => {
  arduinoMachine();
  expect(commandLine(["compile", "/Zoé's $games/A"], "darwin")).toBe(
    `arduino-cli compile '/Zoé'\\''s $games/A'`,
  );
  expect(commandLine(["-p", "COM5", "C:\\a", "C:\\My Games\\A"], "win32")).toBe(
    'arduino-cli -p COM5 C:\\a "C:\\My Games\\A"',
  );
});

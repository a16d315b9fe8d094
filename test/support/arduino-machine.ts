import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished, vi } from "vitest";
import { packagePath } from "../../common/package-root.ts";
import { temporaryFolder } from "./workspace.ts";

/** A console as `board list` shows it: the Arduino Zero matches too, and comes first. */
export const consoleOn = (address) => ({
  matching_boards: [
    { name: "Arduino Zero (Native USB Port)", fqbn: "arduino:samd:arduino_zero_native" },
    { name: "Gamebuino Meta", fqbn: "gamebuino:samd:gamebuino_meta_native" },
  ],
  port: { address, protocol: "serial", properties: { pid: "0x804D", vid: "0x2341" } },
});

/** A .bin that begins with a vector table, and the ELF file that holds it. */
export function firmwareFiles({ flash = 2048, ram = 7000 } = {}) {
  const bin = Buffer.from(Uint8Array.from({ length: flash }, (_, index) => index * 7));
  bin.writeUInt32LE(0x20007ffc, 0);
  bin.writeUInt32LE(0x4101, 4);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const halves = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const [start, data] = [52 + 2 * 32, 64];
  const text = flash - data;
  const elf = Buffer.concat([
    Buffer.from("\x7fELF\x01\x01\x01".padEnd(16, "\0"), "latin1"),
    ...[halves(2, 40), words(1, 0x4101, 52, 0, 0x5000200), halves(52, 32, 2, 40, 0, 0)],
    words(1, start, 0x4000, 0x4000, text, text, 5, 4),
    words(1, start + text, 0x20000000, 0x4000 + text, data, ram, 6, 4),
    bin,
  ]);
  return { bin, elf };
}

const READY = {
  version: "1.4.1",
  cores: { "arduino:samd": "1.8.14", "gamebuino:samd": "1.2.2" },
  libraries: { "Gamebuino META": "1.3.3" },
  ports: [{ port: { address: "/dev/ttyS90" } }, consoleOn("/dev/ttyACM90")],
  indexes: [],
  unreachable: [],
  uploads: [],
};

/** Puts the scripted arduino-cli first on PATH until the test ends, on a machine that is set up. */
export function arduinoMachine({ output = firmwareFiles(), ...changes } = {}) {
  const script = pathToFileURL(packagePath("test", "support", "scripted-arduino-cli.js"));
  const home = temporaryFolder({
    "the tools/arduino-cli": `#!/usr/bin/env node\nimport(${JSON.stringify(script)});\n`,
    "state.json": JSON.stringify({ ...READY, ...changes }),
    "calls.jsonl": "",
    ...Object.fromEntries(Object.entries(output).map(([kind, file]) => [`output/${kind}`, file])),
  });
  const program = join(home, "the tools", "arduino-cli");
  chmodSync(program, 0o755);
  vi.stubEnv("PATH", join(home, "the tools") + delimiter + process.env.PATH);
  vi.stubEnv("SCRIPTED_ARDUINO", home);
  vi.stubEnv("GBTS_ARDUINO_CLI", undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const read = (name) => readFileSync(join(home, name), "utf8");
  const state = () => JSON.parse(read("state.json"));
  return {
    program,
    home,
    state,
    change: (more) =>
      writeFileSync(join(home, "state.json"), JSON.stringify({ ...state(), ...more })),
    calls: () =>
      read("calls.jsonl")
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}

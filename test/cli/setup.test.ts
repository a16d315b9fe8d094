import { expect, test } from "vitest";
import { INDEX_URL, OTHER_INDEX_URL } from "../../arduino/driver/board.ts";
import { arduinoMachine } from "../support/arduino-machine.ts";
import { gbts } from "../support/workspace.ts";

const BARE = { cores: {}, libraries: {} };
const OLDER = { cores: { "gamebuino:samd": "1.2.1" }, libraries: { "Gamebuino META": "1.3.2" } };
const PINNED = {
  cores: { "arduino:samd": "1.8.14", "gamebuino:samd": "1.2.2" },
  libraries: { "Gamebuino META": "1.3.3" },
};

test("it installs the pinned versions with progress, and then has nothing to do", () => {
  const machine = arduinoMachine(BARE);
  const { status, stdout, stderr } = gbts(["setup"]);
  expect(status).toBe(0);
  expect(machine.state()).toMatchObject({ ...PINNED, indexes: [INDEX_URL] });
  expect(stderr).toContain("Downloading Gamebuino META@1.3.3...");
  expect(stdout.match(/is now installed/g)).toHaveLength(3);
  const coreInstalls = machine.calls().filter(([kind, verb]) => kind + verb === "coreinstall");
  expect(coreInstalls.map((call) => call.includes("--run-post-install"))).toEqual([true, true]);

  const before = machine.calls().length;
  expect(gbts(["setup"]).stdout.match(/was already installed/g)).toHaveLength(3);
  expect(machine.calls().slice(before).flat()).not.toContain("install");
});

test("it asks about each other version, and keeps it without a yes", () => {
  const machine = arduinoMachine(OLDER);
  const { status, stderr } = gbts(["setup"], { input: "Y\r\n" });
  expect(stderr).toContain("Replace gamebuino:samd 1.2.1 with 1.2.2");
  expect(stderr).toMatch(/Kept Gamebuino META 1\.3\.2.*--yes/);
  expect(status).toBe(1);
  expect(machine.state()).toMatchObject({ cores: PINNED.cores, libraries: OLDER.libraries });
});

test("--yes replaces without asking, and --index-url is the only index tried", () => {
  const machine = arduinoMachine(OLDER);
  const { status, stderr } = gbts(["setup", "--yes", "--index-url", "file:///index.json"]);
  expect(status).toBe(0);
  expect(stderr).not.toContain("Replace");
  expect(machine.state()).toMatchObject({ ...PINNED, indexes: ["file:///index.json"] });
});

test("it falls back on the second index, and carries on after a failed download", () => {
  const machine = arduinoMachine({ ...BARE, unreachable: [INDEX_URL, "Gamebuino META"] });
  const { status, stderr } = gbts(["setup"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Error downloading Gamebuino META\nCheck the network/);
  expect(machine.state()).toMatchObject({ cores: PINNED.cores, indexes: [OTHER_INDEX_URL] });

  machine.change({ unreachable: [] });
  expect(gbts(["setup"]).status).toBe(0);
  expect(machine.state()).toMatchObject(PINNED);
});

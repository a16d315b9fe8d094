import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { recordedRam, sketchState } from "../../../arduino/driver/sketch-folder.ts";
import { writeSketchFolder } from "../../../arduino/driver/sketch-folder.ts";
import { nameProblem, usableName } from "../../../arduino/driver/sketch-name.ts";
import { temporaryFolder } from "../../support/workspace.ts";

const [OLD, NEW] = ["// é\nint a;\n", "// é\nint b;\n"];

function written(sketch = OLD) {
  const folder = join(temporaryFolder(), "Game");
  writeSketchFolder(folder, { sketch, staticRam: { bytes: 4, items: [] } });
  return { folder, ino: join(folder, "Game.ino"), record: join(folder, "sketch.sha256") };
}

const read = (path) => readFileSync(path, "utf8");

test("a generated sketch is told from an edited and a foreign one", () => {
  const { folder, ino, record } = written();
  expect([sketchState(folder, OLD), sketchState(folder, NEW)]).toEqual(["current", "stale"]);
  appendFileSync(ino, "// mine\n");
  expect(sketchState(folder, NEW)).toBe("edited");
  rmSync(record);
  expect(sketchState(folder, NEW)).toBe("foreign");
  rmSync(ino);
  expect(sketchState(folder, NEW)).toBe("missing");
});

test.for(["\r\n", "\r"])("line ends of %j and a byte order mark are no edit", (end) => {
  const { folder, ino, record } = written();
  for (const path of [ino, record])
    writeFileSync(path, `\uFEFF${read(path).replaceAll("\n", end)}`);
  expect([sketchState(folder, OLD), sketchState(folder, NEW)]).toEqual(["current", "stale"]);
});

test("the user's sketch.yaml is kept", () => {
  const { folder } = written();
  appendFileSync(join(folder, "sketch.yaml"), "default_port: COM5\n");
  writeSketchFolder(folder, { sketch: NEW, staticRam: { bytes: 4, items: [] } });
  expect(read(join(folder, "sketch.yaml"))).toBe(
    "default_fqbn: gamebuino:samd:gamebuino_meta_native\ndefault_port: COM5\n",
  );
});

test("the checksum file keeps its form, and its RAM figure holds for its own sketch alone", () => {
  const record = read(written("").record);
  expect(record).toBe(
    "# Static RAM: 4 bytes\n" +
      "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  Game.ino\n",
  );
  expect([recordedRam(record, ""), recordedRam(record, NEW)]).toEqual([4, undefined]);
});

test.for(["Pong", "my-game.2", "_2048", "x".repeat(36)])("%s is a usable name", (name) => {
  expect(nameProblem(name)).toBeUndefined();
});

test.for([
  ["Go", "GoGame"],
  ["my game", "MyGame"],
  ["café-noir", "CafeNoir"],
  ["-game", "Game"],
  ["game.", "Game"],
  ["com1", "Com1Game"],
  ["nul.txt", "NulTxt"],
  ["遊び", "Game"],
  ["X".repeat(37), "X".repeat(36)],
])("%s is refused, and becomes %s", ([name, usable]) => {
  expect(nameProblem(name)).toBeDefined();
  expect(usableName(name)).toBe(usable);
});

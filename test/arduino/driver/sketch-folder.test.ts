import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { recordedRam, sketchState } from "../../../arduino/driver/sketch-folder.ts";
import { writeSketchFolder } from "../../../arduino/driver/sketch-folder.ts";
import { nameProblem, usableName } from "../../../arduino/driver/sketch-name.ts";
import { packagePath } from "../../../common/package-root.ts";
import { temporaryFolder } from "../../support/workspace.ts";

const [OLD, NEW] = ["a", "b"].map((name) => ({
  ino: `// é\nint ${name};\n`,
  header: `// é\nint ${name}2;\n`,
}));
const stateOf = (folder, sketch) => sketchState(folder, sketch).state;

function written(sketch = OLD) {
  const folder = join(temporaryFolder(), "Game");
  writeSketchFolder(folder, { sketch, staticRam: { bytes: 4, items: [] } });
  return { folder, ino: join(folder, "Game.ino"), record: join(folder, "sketch.sha256") };
}

const read = (path) => readFileSync(path, "utf8");

test("a generated sketch is told from an edited and a foreign one", () => {
  const { folder, ino, record } = written();
  expect([stateOf(folder, OLD), stateOf(folder, NEW)]).toEqual(["current", "stale"]);
  appendFileSync(ino, "// mine\n");
  expect(stateOf(folder, NEW)).toBe("edited");
  rmSync(record);
  expect(stateOf(folder, NEW)).toBe("foreign");
  rmSync(ino);
  rmSync(join(folder, "gbts.h"));
  expect(stateOf(folder, NEW)).toBe("missing");
});

test("the header is guarded as the .ino is", () => {
  const { folder, ino } = written();
  const path = join(folder, "gbts.h");
  expect(sketchState(folder, { ...OLD, header: NEW.header })).toEqual({ state: "stale", path });
  appendFileSync(path, "// mine\n");
  expect(sketchState(folder, OLD)).toEqual({ state: "edited", path });
  rmSync(path);
  expect(sketchState(folder, OLD)).toEqual({ state: "missing", path });
  writeFileSync(path, "// mine\n");
  rmSync(ino);
  expect(sketchState(folder, NEW)).toEqual({ state: "edited", path });
});

test("a folder of format 1 is brought up to date, unless a hand was in it", () => {
  const folder = join(temporaryFolder(), "DotGame");
  const [ino, header] = [join(folder, "DotGame.ino"), join(folder, "gbts.h")];
  const restore = () =>
    cpSync(packagePath("test/fixtures/sketch-v1/DotGame"), folder, { recursive: true });
  restore();
  expect(recordedRam(read(join(folder, "sketch.sha256")), read(ino))).toBe(0);
  appendFileSync(ino, "// mine\n");
  expect(stateOf(folder, NEW)).toBe("edited");
  restore();
  writeFileSync(header, "// mine\n");
  expect(sketchState(folder, NEW)).toEqual({ state: "foreign", path: header });
  rmSync(header);
  expect(stateOf(folder, NEW)).toBe("stale");
  writeSketchFolder(folder, { sketch: NEW, staticRam: { bytes: 4, items: [] } });
  expect([stateOf(folder, NEW), stateOf(folder, OLD)]).toEqual(["current", "stale"]);
});

test.for(["\r\n", "\r"])("line ends of %j and a byte order mark are no edit", (end) => {
  const { folder, ino, record } = written();
  for (const path of [ino, record, join(folder, "gbts.h")])
    writeFileSync(path, `\uFEFF${read(path).replaceAll("\n", end)}`);
  expect([stateOf(folder, OLD), stateOf(folder, NEW)]).toEqual(["current", "stale"]);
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
  const record = read(written({ ino: "", header: "" }).record);
  expect(record).toBe(
    "# Format: 2\n# Static RAM: 4 bytes\n" +
      "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  Game.ino\n" +
      "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  gbts.h\n",
  );
  expect([recordedRam(record, ""), recordedRam(record, NEW.ino)]).toEqual([4, undefined]);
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

// Arduino's tools rewrite a sketch before they compile it. These tests put sketches through the
// real arduino-builder, with a board whose core and library are our stand-in.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";
import { needs } from "../support/tools.ts";
import { temporaryFolder } from "../support/workspace.ts";

// Without {compiler.cpp.flags} in the recipe, no prototypes are made and a bad sketch passes.
// Only headers are installed, so there is nothing to link.
const PLATFORM = `name=Stand-in
version=1.0.0
compiler.cpp.flags=-c -std=gnu++11 -Wall -Wextra
recipe.cpp.o.pattern=g++ {compiler.cpp.flags} {includes} "{source_file}" -o "{object_file}"
recipe.ar.pattern=true
recipe.c.combine.pattern=true
`;

function buildWithArduino({ ino, header = "" }) {
  const folder = temporaryFolder({
    "hardware/test/host/platform.txt": PLATFORM,
    "hardware/test/host/boards.txt":
      "meta.name=META\nmeta.build.core=core\nmeta.build.board=META\n",
    "Sketch/Sketch.ino": ino,
    "Sketch/gbts.h": header,
  });
  const copyHeaders = (part, to) =>
    cpSync(packagePath("arduino", "stand-in", part), join(folder, to), {
      recursive: true,
      filter: (path) => !path.endsWith(".cpp"),
    });
  copyHeaders("core", "hardware/test/host/cores/core");
  copyHeaders("library", "libraries/Gamebuino-Meta");
  for (const empty of ["tools", "build"]) mkdirSync(join(folder, empty));
  const flags = [
    ...["-compile", "-fqbn", "test:host:meta", "-hardware", "/usr/share/arduino-builder"],
    ...["hardware", "libraries", "tools"].flatMap((name) => [`-${name}`, join(folder, name)]),
    ...["-build-path", join(folder, "build"), join(folder, "Sketch", "Sketch.ino")],
  ];
  const { status, stderr } = spawnSync("arduino-builder", flags, { encoding: "utf8" });
  const merged = readFileSync(join(folder, "build", "sketch", "Sketch.ino.cpp"), "utf8");
  return { status, stderr, merged };
}

const SKETCHES = {
  "the committed sketch": () => ({
    ino: readFileSync(packagePath("arduino", "GameOfLife", "GameOfLife.ino"), "utf8"),
    header: readFileSync(packagePath("arduino", "GameOfLife", "gbts.h"), "utf8"),
  }),
  "the tutorial": () => compile(packagePath("examples", "tutorial", "main.ts")).game!.sketch,
  Hopper: () => compile(packagePath("examples", "hopper", "main.ts")).game!.sketch,
};

test.for(Object.keys(SKETCHES))("%s survives the .ino preprocessor", (name, context) => {
  needs(context, "arduino-builder", "g++");
  const sketch = SKETCHES[name]();
  const { status, stderr, merged } = buildWithArduino(sketch);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const lines = new Set(sketch.ino.split("\n"));
  const added = merged.split("\n").filter((line) => !lines.has(line) && !line.startsWith("#"));
  expect(added).toEqual(["void setup();", "void loop();"]);
});

test("valid C++ that the preprocessor breaks does fail", (context) => {
  needs(context, "arduino-builder", "g++");
  const { status, stderr } = buildWithArduino({
    ino: `#include <Gamebuino-Meta.h>
void setup() { gb.begin(); }
struct Late { int x; };
int xOf(Late late) { return late.x; }
void loop() { xOf(Late{1}); }
`,
  });
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/Late. was not declared/);
});

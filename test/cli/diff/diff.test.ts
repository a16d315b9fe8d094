import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { buildSketch } from "../../../cli/project/build-sketch.ts";
import { compile } from "../../../codegen/index.ts";
import { dotGame, dotProject } from "../../support/dot-project.ts";
import { findTool, needs } from "../../support/tools.ts";
import { gbts, temporaryFolder } from "../../support/workspace.ts";

function builtProject() {
  const cwd = dotProject();
  const compiled = () => compile(join(cwd, "main.ts")).game;
  const build = () => buildSketch(join(cwd, "arduino", "DotGame"), compiled());
  build();
  const onDisk = () => readFileSync(join(cwd, "arduino", "DotGame", "DotGame.ino"), "utf8");
  const edit = (changes) => writeFileSync(join(cwd, "main.ts"), dotGame(changes));
  return { cwd, compiled, build, onDisk, edit };
}

/** With no ARM compiler to be found, which also keeps these tests quick. */
function plainDiff(cwd, ...args) {
  const bare = temporaryFolder();
  const git = findTool("git");
  if (git) writeFileSync(join(bare, "git"), `#!/bin/sh\nexec "${git}" "$@"\n`, { mode: 0o755 });
  const env = { ...process.env, PATH: bare, ARDUINO_DIRECTORIES_DATA: bare, FORCE_COLOR: "0" };
  return gbts(["diff", ...args], { cwd, env });
}

const changedLines = (diff) => diff.split("\n").filter((line) => /^[-+](?![-+]{2} )/.test(line));

test("it exits as diff does, and a constant or a local changes only its own lines", () => {
  const { cwd, compiled, onDisk, edit } = builtProject();
  const before = onDisk();
  expect(plainDiff(cwd)).toMatchObject({ status: 0, stdout: "" });

  edit({ row: 9, more: "\n  const twice = x * 2;\n  trail[1] = twice;" });
  const { status, stdout } = plainDiff(cwd);
  expect(status).toBe(1);
  expect(changedLines(stdout)).toEqual([
    expect.stringMatching(/^-.*ROW = 7/),
    expect.stringMatching(/^\+.*ROW = 9/),
    expect.stringMatching(/^\+.*twice = x \* 2/),
    expect.stringMatching(/^\+.*trail\[1\] = .*twice/),
  ]);
  expect(stdout).toMatch(/^@@ .* @@ .*void loop\(\)$/m);
  expect(applyPatch(before, stdout.slice(0, stdout.indexOf("\nStatic RAM")))).toBe(
    compiled().sketch.ino,
  );
  expect(onDisk()).toBe(before);

  edit({ row: "Date.now()" });
  expect(plainDiff(cwd)).toMatchObject({ status: 2, stdout: "" });
});

test("the header's changes follow the game's, whether the game or a hand made them", () => {
  const { cwd, edit } = builtProject();
  const header = join(cwd, "arduino", "DotGame", "gbts.h");
  writeFileSync(header, `${readFileSync(header, "utf8")}// mine\n`);
  expect(changedLines(plainDiff(cwd).stdout)).toEqual(["-// mine"]);
  edit({ more: "\n  trail[0] = Math.min(x, 9);" });
  expect(plainDiff(cwd).stdout).toMatch(
    /^--- .*DotGame.ino\n[^]*^--- .*gbts.h\n[^]*^\+.* minimum\(/m,
  );
});

test("a revision gives its committed sketch, or else its source's", (context) => {
  needs(context, "git");
  const { cwd, build, edit } = builtProject();
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd, encoding: "utf8" });
  git("init", "--quiet");
  git("add", "main.ts", "package.json");
  git("commit", "--quiet", "--no-gpg-sign", "--message", "The source alone");
  edit({ trail: 20 });
  build();
  git("add", ".");
  git("commit", "--quiet", "--no-gpg-sign", "--message", "With the sketch");
  edit({ trail: 100 });

  const committed = plainDiff(cwd, "--against", "HEAD").stdout;
  expect(committed).toContain("--- HEAD:arduino/DotGame/DotGame.ino\n");
  expect(committed).toMatch(/Static RAM: \d+ -> \d+ bytes \(\+80,/);
  const recompiled = plainDiff(cwd, "--against", "HEAD~").stdout;
  expect(recompiled).toContain("--- HEAD~:main.ts\n");
  expect(recompiled).toMatch(/Static RAM: \d+ -> \d+ bytes \(\+96,/);
  expect(git("status", "--porcelain")).toBe(" M main.ts\n");
  const unknown = plainDiff(cwd, "--against", "nope");
  expect(unknown).toMatchObject({ status: 2, stderr: expect.stringContaining("no such revision") });
});

test("with only the board package's ARM compiler, a bare sketch file gives RAM, flash and cycles", (context) => {
  needs(context, "arm-none-eabi-g++");
  const { cwd, onDisk, edit } = builtProject();
  writeFileSync(join(cwd, "old.ino"), onDisk().replaceAll("\n", "\r\n"));
  edit({ trail: 64, more: "\n  for (let y = 0; y < 64; y++) gb.display.drawPixel(trail[y], y);" });
  const data = temporaryFolder();
  const tools = join(data, "packages/arduino/tools/arm-none-eabi-gcc/7-2017q4");
  mkdirSync(tools, { recursive: true });
  symlinkSync(dirname(findTool("arm-none-eabi-g++")), join(tools, "bin"));
  const env = { ...process.env, PATH: data, ARDUINO_DIRECTORIES_DATA: data, FORCE_COLOR: "0" };
  const { status, stdout } = gbts(["diff", "--against", "old.ino"], { cwd, env });
  expect(status).toBe(1);
  expect(stdout).toMatch(/\nStatic RAM: .*\(\+60,.*\nFlash: .*\(\+\d+,.*\nCycles: .*\(\+\d+,/);
});

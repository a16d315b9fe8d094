import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dotGame, dotProject } from "../support/dot-project.ts";
import { gbts } from "../support/workspace.ts";

test("a project's sketch is written, checked, and guarded against errors and loss", () => {
  const cwd = dotProject();
  const ino = join(cwd, "arduino", "DotGame", "DotGame.ino");
  const build = (...args) => gbts(["build", ...args], { cwd });
  const refusal = (text) => ({ status: 1, stderr: expect.stringContaining(text) });

  expect(build()).toMatchObject({ status: 0, stderr: "" });
  appendFileSync(ino, "// mine\n");
  const edited = readFileSync(ino, "utf8");
  expect(build()).toMatchObject(refusal("was edited by hand"));

  writeFileSync(join(cwd, "main.ts"), dotGame({ row: '"seven"' }));
  expect(build("--force")).toMatchObject(refusal("main.ts:"));
  expect(readFileSync(ino, "utf8")).toBe(edited);

  writeFileSync(join(cwd, "main.ts"), dotGame({ row: 41 }));
  expect(build("--check")).toMatchObject(refusal("is stale"));
  expect(readFileSync(ino, "utf8")).toBe(edited);
  expect(build("--force").status).toBe(0);
  expect(readFileSync(ino, "utf8")).toContain("ROW = 41");
  expect(build("--check").status).toBe(0);
});

test("--out is the sketch folder itself, and a name the console cannot take is warned of", () => {
  const cwd = dotProject();
  const { status, stderr } = gbts(["build", "--out", "a b/é/out/"], { cwd });
  expect(status).toBe(0);
  expect(stderr).toContain('cannot take "out": the name needs at least 4 characters');
  expect(readdirSync(join(cwd, "a b/é/out"))).toEqual([
    "gbts.h",
    "out.ino",
    "sketch.sha256",
    "sketch.yaml",
  ]);
  expect(existsSync(join(cwd, "arduino"))).toBe(false);
});

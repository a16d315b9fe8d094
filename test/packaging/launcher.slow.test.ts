import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../common/package-root.ts";
import { temporaryFolder } from "../support/workspace.ts";

/** A second checkout, which borrows this one's packages but has a cache of its own. */
function checkout({ hasPackages = true, name = "clone" } = {}) {
  const root = join(temporaryFolder(), name);
  const folders = ["arduino", "bin", "cli", "codegen", "common", "emulator", "game"];
  for (const part of [...folders, "package.json", "tsconfig.json", "vitest.config.js"]) {
    cpSync(packagePath(part), join(root, part), { recursive: true });
  }
  mkdirSync(join(root, "node_modules"));
  for (const name of hasPackages ? readdirSync(packagePath("node_modules")) : []) {
    if (name.startsWith(".")) continue;
    symlinkSync(packagePath("node_modules", name), join(root, "node_modules", name));
  }
  const gbts = (...args) =>
    spawnSync(process.execPath, ["bin/gbts.js", ...args], { cwd: root, encoding: "utf8" });
  return { root, gbts };
}

test("a checkout keeps its bundle until a source changes", () => {
  const { root, gbts } = checkout();
  const cached = () => readdirSync(join(root, "node_modules", ".cache"), { recursive: true });
  expect(gbts("--help").stdout).toContain("verify and flash");
  const before = cached();
  expect(gbts("--help").stdout).toContain("verify and flash");
  expect(cached()).toEqual(before);
  // A second user can read whatever the first one's umask allows.
  const modes = before.map((path) => statSync(join(root, "node_modules", ".cache", path)));
  const folders = modes.filter((each) => each.isDirectory()).map(({ mode }) => mode & 0o777);
  expect(new Set(folders)).toEqual(new Set([statSync(join(root, "node_modules")).mode & 0o777]));

  const main = join(root, "cli", "main.ts");
  writeFileSync(main, readFileSync(main, "utf8").replace("verify and flash", "verify AND flash"));
  expect(gbts("--help").stdout).toContain("verify AND flash");
});

test("a syntax error in a file that Life shares with its tools is the compiler's to report", () => {
  const { root, gbts } = checkout();
  appendFileSync(join(root, "game", "engine", "rule.ts"), "const = ;\n");
  const { status, stderr } = gbts("check");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^game\/engine\/rule\.ts:\d+:\d+: error/);
});

test.skipIf(process.platform === "win32")(
  "it runs from a folder with a backslash in its name",
  () => {
    const { root, gbts } = checkout({ name: "back\\slash $&" });
    writeFileSync(join(root, "part.ts"), "export const n = 7;");
    const game = 'import { n } from "./part.ts"; export function loop(): void { console.log(n); }';
    writeFileSync(join(root, "tiny.ts"), game);
    expect(gbts("run", "tiny.ts", "--frames", "1")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("7\n"),
    });
    writeFileSync(join(root, "part.ts"), "export const n = ;");
    expect(gbts("check", "tiny.ts")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^part\.ts:1:/),
    });
  },
);

test("it runs where no cache can be written", () => {
  const { root, gbts } = checkout();
  writeFileSync(join(root, "node_modules", ".cache"), "");
  expect(gbts("--help")).toMatchObject({ status: 0, stderr: "" });
});

test("a checkout without its packages and a package without its build each say so", () => {
  const { root, gbts } = checkout({ hasPackages: false });
  expect(gbts("--help")).toMatchObject({ status: 2, stderr: expect.stringContaining("npm ci") });
  rmSync(join(root, "vitest.config.js"));
  expect(gbts("--help")).toMatchObject({ status: 2, stderr: expect.stringContaining("not built") });
});

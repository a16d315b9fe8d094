import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { gbts, temporaryFolder } from "../../support/workspace.ts";

const BROKEN = { "main.ts": "export function loop(): void { missing(); }", "game.html": "old" };

test("play prints its address and serves, with a broken game and no browser to open", async () => {
  const cwd = temporaryFolder(BROKEN);
  const args = [packagePath("bin/gbts.js"), "play", "main.ts", "--port", "0"];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, PATH: cwd } });
  onTestFinished(() => void child.kill());
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  const address = String(await once(child.stdout, "data"));
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  await expect.poll(() => stderr, { timeout: 60_000 }).toContain("Open that address");
  expect(stderr).toContain("main.ts:1:32");
  expect(await (await fetch(address)).text()).toContain("missing();");
});

test("bundle refuses a broken game, and keeps the old file", () => {
  const cwd = temporaryFolder(BROKEN);
  const { status, stdout, stderr } = gbts(["bundle", "main.ts", "--out", "game.html"], { cwd });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("main.ts:1:32");
  expect(readFileSync(join(cwd, "game.html"), "utf8")).toBe("old");
});

test.each([
  ["play --port 70000", "from 0 to 65535"],
  ["play --seed 0", "from 1 to 4294967295"],
  ["bundle main.ts --out main.ts", "ends in .html"],
])("gbts %s is wrong usage", (line, remedy) => {
  const { status, stderr } = gbts(line.split(" "), { cwd: temporaryFolder(BROKEN) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(remedy)]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../common/package-root.ts";
import { gbts, temporaryFolder } from "../support/workspace.ts";

test("the committed sketch folder is what gbts build writes", () => {
  const fresh = join(temporaryFolder(), "GameOfLife");
  const { status, stderr } = gbts(["build", "--out", fresh]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const name of ["GameOfLife.ino", "gbts.h", "sketch.sha256", "sketch.yaml"]) {
    const committed = readFileSync(packagePath("arduino", "GameOfLife", name), "utf8");
    const remedy = `${name} is stale. Run: node bin/gbts.js build --force`;
    expect(committed, remedy).toBe(readFileSync(join(fresh, name), "utf8"));
  }
});

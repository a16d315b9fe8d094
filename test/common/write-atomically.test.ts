import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeAtomically } from "../../common/write-atomically.ts";
import { temporaryFolder } from "../support/workspace.ts";

test("it makes the folders on the way, and leaves no draft", () => {
  const folder = join(temporaryFolder(), "a", "b");
  for (const text of ["old", "new"]) writeAtomically(join(folder, "file"), text);
  expect(readdirSync(folder)).toEqual(["file"]);
  expect(readFileSync(join(folder, "file"), "utf8")).toBe("new");
});

test.runIf(existsSync("/proc"))("it gives up where no folder can be made", () => {
  expect(() => writeAtomically("/proc/absent/a/file", "")).toThrow("mkdir");
});

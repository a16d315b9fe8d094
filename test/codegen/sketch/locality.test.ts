import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { diffLines } from "diff";
import { expect, test } from "vitest";
import { compile } from "../../../codegen/index.ts";
import { packagePath } from "../../../common/package-root.ts";
import { standalone } from "../../../common/sketch.ts";
import { temporaryFolder } from "../../support/workspace.ts";

/** The lines of Hopper's sketch that change with one edit, made in a copy that lies elsewhere. */
function changesFrom(file: string, before: string, after: string) {
  const original = packagePath("examples", "hopper");
  const copy = temporaryFolder();
  cpSync(original, copy, { recursive: true });
  const text = readFileSync(join(copy, file), "utf8");
  expect(text).toContain(before);
  writeFileSync(join(copy, file), text.replace(before, after));
  const [old, edited] = [original, copy].map((folder) => compile(join(folder, "main.ts")).game!);
  return diffLines(standalone(old.sketch), standalone(edited.sketch))
    .filter(({ added, removed }) => added || removed)
    .map(({ added, value }) => `${added ? "+" : "-"} ${value.trim()}`);
}

test("the sketch does not depend on where its source lies", () => {
  expect(changesFrom("frog.ts", "GRAVITY", "GRAVITY")).toEqual([]);
});

test("a changed constant changes one line", () => {
  expect(changesFrom("frog.ts", "GRAVITY = 4", "GRAVITY = 5")).toEqual([
    "- constexpr int32_t GRAVITY = 4;",
    "+ constexpr int32_t GRAVITY = 5;",
  ]);
});

test("a new local changes only its own lines", () => {
  const edit = "const value = pixels << FINE;\n    this.fineY += value;";
  expect(changesFrom("frog.ts", "this.fineY += pixels << FINE;", edit)).toEqual([
    "- this->fineY += uint32_t(pixels) << FINE;",
    "+ const int32_t value = uint32_t(pixels) << FINE;\n  this->fineY += value;",
  ]);
});

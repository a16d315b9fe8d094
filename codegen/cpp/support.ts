import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { packagePath } from "../../common/package-root.ts";

// Support files hold the C++ behind `gbts::name`: see docs/bindings.md.

const FOLDERS = ["codegen/support", "emulator/facade/support"];
const DIRECTIVE = /^\/\/! (start|frame end): (.*)\n?/gm;
/** Code that only some sketches need: a line that ends in the mark, or the lines up to `//! end`. */
const CONDITIONAL = /^ *\/\/! with: (\w+)\n([^]*?)^ *\/\/! end\n|^(.*\S) +\/\/! with: (\w+)\n/gm;

export interface Support {
  /** Each file's code, after that of the files that it uses. */
  definitions: string[];
  start: string[];
  frameEnd: string[];
}

const paths = new Map<string, Map<string, string>>();
const texts = new Map<string, string>();

/** A file is found by its name, in whichever subfolder it lies. */
function pathsIn(folder: string): Map<string, string> {
  if (!paths.has(folder)) {
    const files = readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" });
    const byName = new Map<string, string>();
    for (const file of files.filter((each) => each.endsWith(".h"))) {
      const name = basename(file, ".h");
      if (byName.has(name)) throw new Error(`${folder} has two files named ${name}.h.`);
      byName.set(name, packagePath(folder, file));
    }
    paths.set(folder, byName);
  }
  return paths.get(folder)!;
}

function read(folder: string, name: string): string | undefined {
  const path = pathsIn(folder).get(name);
  if (path === undefined) return undefined;
  if (!texts.has(path)) texts.set(path, readFileSync(path, "utf8").replaceAll("\r\n", "\n"));
  return texts.get(path);
}

export function supportFor(names: Iterable<string>): Support {
  const support: Support = { definitions: [], start: [], frameEnd: [] };
  const seen = new Set<string>();
  const pending = [...names].sort();
  const used = new Set(pending);
  const ifUsed = (_: string, blockName?: string, block = "", line = "", lineName = ""): string =>
    used.has(blockName ?? lineName) ? block || `${line}\n` : "";
  const add = (folder: string, name: string): void => {
    const text = read(folder, name);
    if (text === undefined || seen.has(name)) return;
    seen.add(name);
    const code = text.replace(CONDITIONAL, ifUsed).replace(DIRECTIVE, "").trim();
    const words = code.replace(/\/\/.*/g, "").matchAll(/(?<![\w.]|->|(?<!gbts)::)[a-z_]\w*/gi);
    for (const [word] of words) add(folder, word);
    // A name with `gbts::` written out may lie in the other folder.
    for (const [, other] of code.matchAll(/gbts::(\w+)/g)) FOLDERS.forEach((at) => add(at, other));
    support.definitions.push(code);
    for (const [, when, statement] of text.matchAll(DIRECTIVE)) {
      support[when === "start" ? "start" : "frameEnd"].push(statement);
      for (const [, other] of statement.matchAll(/gbts::(\w+)/g)) pending.push(other);
    }
  };
  for (const name of pending) for (const folder of FOLDERS) add(folder, name);
  return support;
}

/** Whether the support code has a file, and so perhaps a function, of this name. */
export function isSupportName(name: string): boolean {
  return FOLDERS.some((folder) => pathsIn(folder).has(name));
}

const IGNORED_WARNINGS = [
  "// TypeScript is content with a test that always goes one way, such as `byte >= 0`, and with code",
  "// that would go wrong if it ever ran. The emulator stops a run that gets there.",
  ...`pragmas address aggressive-loop-optimizations array-bounds array-compare bool-compare
    div-by-zero infinite-recursion nonnull nonnull-compare overflow sign-compare stringop-overflow
    switch switch-bool tautological-compare type-limits`
    .split(/\s+/)
    .map((name) => `#pragma GCC diagnostic ignored "-W${name}"`),
].join("\n");

export function supportHeader({ definitions }: Support): string {
  return [
    "// The support code that this sketch uses. Written by gbts, and replaced by `gbts build`.",
    "#pragma once\n#include <Gamebuino-Meta.h>",
    IGNORED_WARNINGS,
    "namespace game {\nnamespace gbts {",
    ...definitions,
    "}  // namespace gbts\n}  // namespace game\n",
  ].join("\n\n");
}

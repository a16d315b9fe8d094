import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";

// Support files hold the C++ behind `gbts::name`: see docs/bindings.md.

const FOLDERS = ["codegen/support", "emulator/facade/support"];
const DIRECTIVE = /^\/\/! (start|frame end): (.*)\n?/gm;

export interface Support {
  /** Each file's code, after that of the files that it uses. */
  definitions: string[];
  start: string[];
  frameEnd: string[];
}

const texts = new Map<string, string | undefined>();

function read(folder: string, name: string): string | undefined {
  const path = packagePath(folder, `${name}.h`);
  if (!texts.has(path)) {
    // On some systems, a name finds a file that differs from it in case.
    const text = existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : undefined;
    texts.set(path, text && new RegExp(`\\b${name}\\b`).test(text) ? text : undefined);
  }
  return texts.get(path);
}

export function supportFor(names: Iterable<string>): Support {
  const support: Support = { definitions: [], start: [], frameEnd: [] };
  const seen = new Set<string>();
  const pending = [...names].sort();
  const add = (folder: string, name: string): void => {
    const text = read(folder, name);
    if (text === undefined || seen.has(name)) return;
    seen.add(name);
    const code = text.replace(DIRECTIVE, "").trim();
    const words = code.replace(/\/\/.*/g, "").matchAll(/(?<![\w.]|->|(?<!gbts)::)[a-z_]\w*/gi);
    for (const [word] of words) add(folder, word);
    support.definitions.push(code);
    for (const [, when, statement] of text.matchAll(DIRECTIVE)) {
      support[when === "start" ? "start" : "frameEnd"].push(statement);
      for (const [, other] of statement.matchAll(/gbts::(\w+)/g)) pending.push(other);
    }
  };
  for (const name of pending) for (const folder of FOLDERS) add(folder, name);
  return support;
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../../common/package-root.ts";

export interface Case {
  name: string;
  /** What follows `->` in its heading. */
  expected: string[];
  files: Record<string, string>;
}

/**
 * A case starts with `=== NAME`, or `=== NAME -> EXPECTED…`. Its text is main.ts up to any line
 * `--- FILE`, which starts another file.
 */
function parseCases(text: string): Case[] {
  return text
    .split(/^=== /m)
    .slice(1)
    .map((section) => {
      const [, name, expected, body] = /^(.*?)(?: -> (.*))?\n([^]*)$/.exec(section);
      const [main, ...others] = body.split(/^--- (.*)\n/m);
      const files = { "main.ts": main };
      for (let at = 0; at < others.length; at += 2) files[others[at]] = others[at + 1];
      return { name, expected: expected?.split(" ") ?? [], files };
    });
}

/** The cases in each file of a folder under test/codegen. */
export function casesIn(folder: string): [topic: string, cases: Case[]][] {
  const path = packagePath("test", "codegen", folder);
  return readdirSync(path).map((file) => [
    file.replace(".txt", ""),
    parseCases(readFileSync(join(path, file), "utf8")),
  ]);
}

/** A case's files, as a game by itself. */
export function asGame({ files }: Pick<Case, "files">) {
  const main = files["main.ts"];
  const hasLoop = /^export .*\bloop\b/m.test(main);
  return { ...files, "main.ts": hasLoop ? main : `${main}\nexport function loop(): void {}\n` };
}

const HEADING = "=== case ";

/** One game that runs the top-level statements of every case, so that C++ is compiled once. */
export function asOneGame(cases: Case[]) {
  const files = {};
  let imports = "";
  cases.forEach((each, number) => {
    files[`${number}/heading.ts`] = `console.log("${HEADING}${number}");\n`;
    for (const [name, text] of Object.entries(each.files)) files[`${number}/${name}`] = text;
    imports += `import "./${number}/heading.ts";\nimport "./${number}/main.ts";\n`;
  });
  return { ...files, "main.ts": `${imports}export function loop(): void {}\n` };
}

/** Each case's part of that game's log, by name. */
export function logsByCase(cases: Case[], log: string) {
  const parts = log.split(new RegExp(`^${HEADING}\\d+\n`, "m")).slice(1);
  return Object.fromEntries(parts.map((part, number) => [cases[number].name, part]));
}

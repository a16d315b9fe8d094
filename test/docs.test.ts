import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { formatDiagnostic } from "../codegen/index.ts";
import { packagePath } from "../common/package-root.ts";
import { runOn } from "../emulator/backends/index.ts";
import { asGame } from "./codegen/language/cases.ts";
import { inputsOf } from "./support/run-inputs.ts";
import { compileFiles } from "./support/compile-files.ts";

const read = (path) => readFileSync(packagePath(path), "utf8");
const examplesIn = (text) => [...text.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code);

/** An example may import any picture, sound or map of examples/, as if it lay beside it. */
const ASSETS = Object.fromEntries(
  readdirSync(packagePath("examples"), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(png|wav|tmj)$/.test(path))
    .map((path) => [basename(path), readFileSync(packagePath("examples", path))]),
);

/** A comment such as `// area.ts`, alone on its line, starts a file. */
function filesOf(example: string) {
  const [first, ...others] = example.split(/^\/\/ (\w+\.ts)\n/m);
  const files = { "main.ts": first };
  for (let at = 0; at < others.length; at += 2) files[others[at]] = others[at + 1];
  return files;
}

describe("an example in the docs compiles, and runs without a fault", () => {
  const pages = ["README.md", ...readdirSync(packagePath("docs")).map((name) => `docs/${name}`)];
  const isGameCode = (code) => !/from "(gamebuino-ts\/|vitest|node:)/.test(code);
  const examples = pages
    .filter((page) => page.endsWith(".md") && !/bindings|diagnostics/.test(page))
    .flatMap((page) =>
      examplesIn(read(page))
        .map((code, at) => ({ page, number: at + 1, code }))
        .filter(({ code }) => isGameCode(code)),
    );

  test.for(examples)("$page, example $number", async ({ code }) => {
    const { game, diagnostics } = compileFiles({ ...ASSETS, ...asGame({ files: filesOf(code) }) });
    expect(diagnostics.map(formatDiagnostic)).toEqual([]);
    expect((await runOn("emulator", game, inputsOf(50))).failure).toBeUndefined();
  });
});

test("the README's table has a row for each page of the manual", () => {
  const rows = [...read("README.md").matchAll(/^\| \[.*?\]\(docs\/(.*?)\)/gm)].map(
    ([, page]) => page,
  );
  const pages = readdirSync(packagePath("docs")).filter((name) => name.endsWith(".md"));
  expect(rows.sort()).toEqual(pages.sort());
});

describe("docs/diagnostics.md", () => {
  const sections = read("docs/diagnostics.md")
    .split(/^### /m)
    .slice(1)
    .map((text) => ({ code: text.split("\n")[0], example: examplesIn(text)[0] }));

  test("lists every code of the catalog, in order", () => {
    const numbers = ["catalog", "assets"]
      .map((name) => read(`codegen/diagnostics/${name}.ts`))
      .join("")
      .matchAll(/\bproblem\(\s*(\d+),/g);
    const codes = new Set([...numbers].map(([, number]) => `GB${number}`));
    expect(sections.map(({ code }) => code)).toEqual([...codes].sort());
  });

  // test/codegen/diagnostics/ has these, whose sources cannot be shown on a page.
  test("has an example for all but the codes about whole files or games", () => {
    const without = sections.filter(({ example }) => !example).map(({ code }) => code);
    expect(without).toEqual([
      "GB101",
      "GB104",
      "GB105",
      "GB508",
      "GB512",
      "GB513",
      "GB802",
      "GB803",
    ]);
  });

  test.for(sections.filter(({ example }) => example))(
    "the example for $code gives that code alone",
    ({ code, example }) => {
      const files = filesOf(example);
      const { diagnostics } = compileFiles(code === "GB106" ? files : asGame({ files }));
      expect(diagnostics.map((each) => each.code)).toEqual([code]);
    },
  );
});

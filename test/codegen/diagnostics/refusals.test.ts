import { describe, expect, test } from "vitest";
import { formatDiagnostic } from "../../../codegen/index.ts";
import { asGame, casesIn } from "../language/cases.ts";
import { compileFiles } from "../../support/compile-files.ts";

const compiled = (files) => compileFiles(asGame({ files }));

// A case's heading lists its codes in full, so an echo fails it as a missing error does.
describe.for(casesIn("diagnostics/cases"))("%s", ([, cases]) => {
  test.for(cases)("$name", ({ files, expected }) => {
    const { game, diagnostics } = compiled(files);
    const codes = diagnostics.map(({ code }) => code);
    expect(codes, diagnostics.map(formatDiagnostic).join("\n")).toEqual(expected);
    expect(!game).toBe(codes.some((code) => code !== "GB506"));
    for (const { location, message, remedy } of diagnostics) {
      expect(message).not.toMatch(/\b(refused|atom|cell|slot|struct|lower\w*)|\[object/);
      expect(remedy).toMatch(/\w.*\.$/);
      expect(location.sourceLine[location.column - 1]).toMatch(/\S/);
    }
  });
});

test("a diagnostic shows its place, the line, an underline and a remedy", () => {
  const { diagnostics } = compiled({ "main.ts": "let n = 7;\n\tconst word = /[a-z]+/;" });
  expect(
    formatDiagnostic(diagnostics[0])
      .replace(/^.*main/, "main")
      .split("\n"),
  ).toEqual([
    "main.ts:2:15: error GB412: Regular expressions are not supported.",
    "  2 | \tconst word = /[a-z]+/;",
    "    | \t             ^^^^^^^^",
    "  help: Use `indexOf`, `split`, `startsWith` or `replaceAll` with a string, or a loop over the characters.",
  ]);
});

test.for([
  ["let x: any = 1;", "`any`"],
  ["let x: number | string = 1;", "Two kinds of value"],
  ["async function f() {}", "`async`"],
  ["function* f() {}", "Generators"],
  ["throw 1;", "exceptions"],
  ["const x = /a/;", "Regular expressions"],
])("%s has a message of its own", ([main, words]) => {
  const { diagnostics } = compiled({ "main.ts": main });
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

test("too much RAM lists the largest items first, and no table that is in flash", () => {
  const main = `const small = new Uint8Array(300), large = new Uint32Array(3000);
    const TABLE = [${Array(5000).fill(70000)}];
    class Foe { x = 0; alive = true; }
    const foes = Array.from({ length: 100 }, () => new Foe());`;
  const [{ message, remedy }] = compiled({ "main.ts": main }).diagnostics;
  expect(message).toContain("13,100 bytes");
  expect(remedy).toContain("large (12,000 bytes), foes (800 bytes), small (300 bytes).");
});

test("tables past the console's flash are refused", () => {
  const main = `const TABLE = [${Array(45_001).fill(70000)}];`;
  expect(compiled({ "main.ts": main }).diagnostics.map(({ code }) => code)).toEqual(["GB508"]);
});

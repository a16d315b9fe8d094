import { describe, expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../../codegen/index.ts";
import { packagePath } from "../../../common/package-root.ts";
import { compileFiles } from "../../support/compile-files.ts";

const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

const GAME = `/**
 * Un été.
 */

export function loop(): void {
  console.log(\`two
lines\`, "joined \\
é"); // after

  // before
  console.log(1);
}
`;

describe("the same source gives the same sketch", () => {
  test.for([
    ["with a byte order mark", `\ufeff${GAME}`],
    ["with CRLF", GAME.replaceAll("\n", "\r\n")],
    ["with CR", GAME.replaceAll("\n", "\r")],
    ["with both", `\ufeff${GAME.replaceAll("\n", "\r\n")}`],
    ["with no last line break", GAME.trimEnd()],
    ["as UTF-16", Buffer.from(`\ufeff${GAME}`, "utf16le")],
    ["as big-endian UTF-16", Buffer.from(`\ufeff${GAME}`, "utf16le").swap16()],
  ])("%s", ([, text]) => {
    const { sketch } = compileFiles({ "main.ts": GAME }).game;
    expect(compileFiles({ "main.ts": text }).game.sketch.ino).toBe(sketch.ino);
  });
});

describe("a file that is no source is refused", () => {
  test.for([
    ["Latin-1", { "main.ts": Buffer.from(GAME, "latin1") }, "main.ts", "not UTF-8"],
    [
      "UTF-16 with no mark",
      { "main.ts": Buffer.from("let a;", "utf16le") },
      "main.ts",
      "not UTF-8",
    ],
    ["a missing file", {}, "main.ts", "does not exist"],
    ["a folder", { "main.ts/other.ts": "" }, "main.ts", "not a file"],
    ["JavaScript", { "main.js": GAME }, "main.js", "not a .ts source file"],
  ])("%s", ([, files, entry, reason]) => {
    expect(compileFiles(files, entry).diagnostics).toMatchObject([
      { code: "GB101", message: expect.stringContaining(reason) },
    ]);
  });

  test("the facade's own, which later games still need", () => {
    expect(codesOf(compile(packagePath("emulator", "facade", "index.ts")))).toEqual(["GB101"]);
    expect(codesOf(compileFiles({ "main.ts": GAME }))).toEqual([]);
  });
});

test("an empty file has no loop", () => {
  expect(codesOf(compileFiles({ "main.ts": "" }))).toEqual(["GB106"]);
});

test("an error on a very long line shows only what is around it", () => {
  const main = `${GAME}const TABLE = [${"1, ".repeat(5000)}10n];`;
  const { diagnostics } = compileFiles({ "main.ts": main });
  expect(diagnostics[0].location.column).toBe(15_016);
  expect(formatDiagnostic(diagnostics[0])).toMatch(
    /^ +\d+ \| .{0,100}10n\];\n +\| {1,101}\^\^\^$/m,
  );
});

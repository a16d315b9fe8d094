import { join } from "node:path";
import { music } from "gamebuino-ts";
import { loadGame } from "gamebuino-ts/testing";
import { expect, test } from "vitest";
import { compileFiles } from "../../support/compile-files.ts";
import { temporaryFolder } from "../../support/workspace.ts";

const gameOf = (code) => ({
  "main.ts": `import { gb, music } from "gamebuino-ts";\n${code}\nexport function loop(): void {}`,
});

test("a call becomes the pattern that the facade's own function makes", () => {
  const files = gameOf(`import * as all from "gamebuino-ts";
    import { music as notes } from "gamebuino-ts";
    const tempo = 2 * 70;
    const SOFT = { tempo, volume: 2 } as const;
    const BAR = "C4 " + 'E4';
    export const A = music(\`\${BAR} |
      G4:2\`, { ...SOFT, wave: "sine" });
    export const B = [notes(BAR), all.music("A2")];
    function shadowed(music: (text: string) => number): number { return music("no notes"); }
    console.log(shadowed(() => 7));`);
  const game = loadGame(join(temporaryFolder(files), "main.ts"));
  expect(game.exports.A).toEqual(music("C4 E4 G4:2", { tempo: 140, volume: 2, wave: "sine" }));
  expect(game.exports.B).toEqual([music("C4 E4"), music("A2")]);
  expect(game.log).toBe("7\n");
});

test("music lies in flash, wherever it is written", () => {
  const { game } = compileFiles(
    gameOf(
      `const A = music("C2"); export function setup(): void { gb.sound.play(A); gb.sound.play(music("D2")); }`,
    ),
  );
  expect(game.staticRam.bytes).toBe(0);
});

test("the lines after a call keep their numbers", () => {
  const { diagnostics } = compileFiles(gameOf("const A = music(`\nC4\n`);\nconst b: string = 1;"));
  expect(diagnostics).toMatchObject([{ location: { line: 5, column: 7 } }]);
});

test.for([
  ["music(`C4\n  H4`)", "GB804", '"H4" is not a note', "H4"],
  ['music("C4 C9")', "GB804", '"C9" is not a note', "C9"],
  ['music("C4:1/0")', "GB804", "no usable length", "C4:1/0"],
  ['music("volume=9 C4")', "GB804", "the volume cannot be 9", "volume=9"],
  ['music("C4", { speed: 1 })', "GB804", 'no option "speed"', 'music("C4", { speed: 1 })'],
  ['music(" | ")', "GB804", "no notes", 'music(" | ")'],
  ["music()", "GB804", "takes a string", "music()"],
  ['let a = "C4"; music(a)', "GB805", "must be known", "a"],
  ['const o = { tempo: 60 }; o.tempo++; music("C4", o)', "GB805", "must be known", "o"],
])("%s is refused", ([code, number, reason, blamed]) => {
  const [{ location, ...diagnostic }, ...others] = compileFiles(gameOf(code)).diagnostics;
  expect([diagnostic, others]).toMatchObject([
    { code: number, message: expect.stringContaining(reason) },
    [],
  ]);
  expect(location.sourceLine.substr(location.column - 1, location.length)).toBe(blamed);
});

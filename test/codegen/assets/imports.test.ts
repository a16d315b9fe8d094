import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RED, WHITE } from "gamebuino-ts";
import { loadGame } from "gamebuino-ts/testing";
import { expect, test } from "vitest";
import { compile } from "../../../codegen/index.ts";
import { packagePath } from "../../../common/package-root.ts";
import { assets } from "../../../emulator/vitest.ts";
import { compileFiles } from "../../support/compile-files.ts";
import { gbts, temporaryFolder } from "../../support/workspace.ts";
import { pngOf, wavOf } from "./support.ts";

const GAME = {
  "main.ts": `import { gb, Image, music } from "gamebuino-ts";
import hero from "./art/2 héros_1x1.png";
import beep from "./beep.wav";
import rules, { lives } from "./rules.json" with { type: "json" };
import level from "./level.tmj";
import unused from "./unused.png";
const image = new Image(hero);
const TUNE = music("C4");
export function loop(): void {
  image.setFrame(1);
  gb.display.drawImage(0, 0, image);
  console.log(gb.sound.play(beep), gb.sound.play(TUNE), lives, rules.names[1], rules.boss.isBig);
  console.log(level.layers[0].data[255], level.objects[1].type, level.objects[1].x);
}`,
  "art/2 héros_1x1.png": pngOf(2, 1, (x) => (x ? RED : 1)),
  "unused.png": pngOf(1, 1, () => 1),
  "beep.wav": wavOf(new Array(441).fill(0)),
  "rules.json": '{ "lives": 3, "names": ["a", "\\"b\\" */"], "boss": { "isBig": true } }',
  "level.tmj": readFileSync(packagePath("examples/quest/assets/level.tmj")),
};

test("a test plays a game with its assets, sees them change, and nothing is written", () => {
  const folder = temporaryFolder(GAME);
  const before = readdirSync(folder, { recursive: true });
  const game = loadGame(join(folder, "main.ts")).run(1);
  expect([game.pixel(0, 0), game.log]).toEqual([RED, '0 1 3 "b" */ true\n2 slime 90\n']);
  writeFileSync(
    join(folder, "art/2 héros_1x1.png"),
    pngOf(2, 1, () => WHITE),
  );
  expect(loadGame(join(folder, "main.ts")).run(1).pixel(0, 0)).toBe(WHITE);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});

test("check lists the flash of each asset that is used, and none takes RAM", () => {
  const { stdout, stderr } = gbts(["check", "main.ts"], { cwd: temporaryFolder(GAME) });
  expect(stdout, stderr).toMatch(/Static RAM: \d\d bytes\.\nAssets in flash: about \d+ bytes/);
  expect(stdout).toContain(" 441  beep.wav (0.01 s)\n");
  expect(stdout).toContain(" 16  art/2 héros_1x1.png (1x1, 2 frames, RGB565)\n");
  expect(stdout).toMatch(/\d {2}main\.ts:8 \(music, 0\.50 s\)\n/);
  expect(stdout).toMatch(/about \d+ {2}level\.tmj \(32x8 tiles, 1 layer, 5 objects\)\n/);
  expect(stdout).not.toContain("unused");
});

test("bad and missing files are reported together at their imports, and are watched", () => {
  const folder = temporaryFolder({ ...GAME, "beep.wav": "noise" });
  rmSync(join(folder, "rules.json"));
  const { diagnostics, files } = compile(join(folder, "main.ts"));
  expect(diagnostics).toMatchObject([
    { code: "GB802", location: { line: 3, column: 18, length: 12 } },
    { code: "GB801", location: { line: 4 } },
  ]);
  expect(files).toEqual(
    expect.arrayContaining([join(folder, "beep.wav"), join(folder, "rules.json")]),
  );
});

test.for([
  ["hero.GIF", "as PNG"],
  ["jump.mp3", "as WAV"],
  ["theme.mid", "`music`"],
  ["level.tmx", "*.tmj"],
  ["waves.csv", "as JSON"],
])("%s is refused with the way to convert it", ([name, remedy]) => {
  const { diagnostics } = compileFiles({
    "main.ts": `import file from "./${name}"; export function loop(): void { console.log(file); }`,
    [name]: "x",
  });
  expect(diagnostics).toMatchObject([{ code: "GB802", remedy: expect.stringContaining(remedy) }]);
});

test("a map with no objects or layers has the types of one with them", () => {
  const folder = temporaryFolder({
    "main.ts": `import full from "./full.tmj";
      import bare from "./bare.tmj";
      const LEVELS = [full, bare];
      export function loop(): void {
        for (const { type, points } of bare.objects) console.log(type, points[0] + 1);
        for (const { name } of bare.layers) console.log(name);
        for (const { objects, layers } of LEVELS) console.log(objects.length, layers.length);
      }`,
    "full.tmj": GAME["level.tmj"],
    "bare.tmj": '{ "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [] }',
  });
  expect(loadGame(join(folder, "main.ts")).run(1).lines).toEqual(["5 1", "0 0"]);
});

test("an edit to data changes its types", () => {
  const folder = temporaryFolder(GAME);
  expect(compile(join(folder, "main.ts")).diagnostics).toEqual([]);
  writeFileSync(join(folder, "rules.json"), GAME["rules.json"].replace("isBig", "isLarge"));
  expect(compile(join(folder, "main.ts")).diagnostics).toMatchObject([{ code: "TS2339" }]);
});

test("what the compiler finds inside an asset is shown at its import", () => {
  const { diagnostics } = compileFiles({
    "main.ts": `import { gb } from "gamebuino-ts";
      import long from "./long.wav";
      import short from "./short.wav";
      export function loop(): void { gb.sound.play(long); gb.sound.play(short); }`,
    "long.wav": wavOf(new Array(30).fill(0), { rate: 10 }),
    "short.wav": wavOf(new Array(20).fill(0), { rate: 10 }),
  });
  expect(diagnostics).toMatchObject([
    { code: "GB508", location: { file: expect.stringMatching(/main\.ts$/), line: 2 } },
  ]);
});

test("a source file named like an asset comes first", () => {
  const { diagnostics } = compileFiles({
    "main.ts": 'import { a } from "./b.json"; export function loop(): void { console.log(a); }',
    "b.json.ts": "export const a = 1;",
    "b.json": "{",
  });
  expect(diagnostics).toEqual([]);
});

test("vitest's plugin gives a plain import the same table", () => {
  const folder = temporaryFolder(GAME);
  const code = assets().load(join(folder, "art/2 héros_1x1.png"));
  expect(code).toBe(`export default new Uint16Array([1,1,2,32768,0,0,1,${RED}]);`);
  expect(assets().load(join(folder, "main.ts"))).toBeUndefined();
});

test("loadGame runs the project's generator, and reports its failure", () => {
  const folder = temporaryFolder({
    "package.json": JSON.stringify({
      type: "module",
      gamebuino: { name: "Counter", generator: "make.ts" },
    }),
    "make.ts": `import { readFile, writeFile } from "node:fs/promises";
      export default async (root: string) =>
        writeFile(root + "/made.ts", "export const N = " + (await readFile(root + "/n.txt")));`,
    "n.txt": "42",
    "made.ts": "export const N = 1;",
    "main.ts": 'import { N } from "./made"; export function loop(): void { console.log(N); }',
  });
  expect(loadGame(join(folder, "main.ts")).run(1).log).toBe("42\n");
  rmSync(join(folder, "n.txt"));
  expect(() => loadGame(join(folder, "main.ts"))).toThrow(/The generator .* failed: ENOENT/);
});

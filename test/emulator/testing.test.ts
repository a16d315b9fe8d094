import { pathToFileURL } from "node:url";
import { gb, RED } from "gamebuino-ts";
import { compileGame, loadGame, startImported } from "gamebuino-ts/testing";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/workspace.ts";

const framebufferAtImport = gb.display.buffer;

const counter = () =>
  temporaryFolder({
    "main.ts": `import { bump } from "./parts/count.ts";\nexport function loop() {\n  console.log(bump());\n}`,
    "parts/count.ts": `import type { u8 } from "gamebuino-ts";
export let count: u8 = 253;
export function bump() { return ++count; }`,
  });

test("each power-on starts the game's variables afresh", () => {
  const powerOn = compileGame(pathToFileURL(`${counter()}/main.ts`));
  expect(powerOn().run(2).lines).toEqual(["254", "255"]);
  expect(powerOn().run(1).exports.modules["parts/count.ts"].count).toBe(254);
});

test("a fault names the file, the line and the value", () => {
  expect(() => loadGame(`${counter()}/main.ts`).run(3)).toThrow(/count\.ts:3:.*256/);
});

test("a fault in the facade names the game's line", () => {
  const source = `import { gb } from "gamebuino-ts";\nexport function loop() {\n  gb.save.get(70);\n}`;
  const game = loadGame(`${temporaryFolder({ "main.ts": source })}/main.ts`);
  expect(() => game.run(1)).toThrow(/main\.ts:3:.*block 70/);
});

test("a refused game throws its diagnostics", () => {
  const folder = temporaryFolder({ "main.ts": "export function loop() {\n  console.log(/a/);\n}" });
  expect(() => loadGame(`${folder}/main.ts`)).toThrow(/main\.ts:2:[^]*console\.log\(\/a\/\)/);
});

test("an imported game draws through the buffer that it saw at its import", () => {
  const game = startImported({ loop: () => void (framebufferAtImport[81] = RED) });
  expect(game.run(1).pixel(1, 1)).toBe(RED);
});

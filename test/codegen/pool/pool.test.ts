import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../../codegen/index.ts";
import { runOn, runSketch } from "../../../emulator/backends/index.ts";
import { loadGame } from "../../../emulator/testing.ts";
import { countsOf, probed, shortfall, splitReport } from "../../support/pool-probe.ts";
import { inputsOf, sketchOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { casesIn } from "../language/cases.ts";
import { runPlain } from "../language/plain.ts";

function compiled(files, poolBytes?) {
  const entry = join(temporaryFolder(files), "main.ts");
  const { game, diagnostics } = compile(entry, { poolBytes });
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  return { game, entry };
}

describe("a frame may make many times what the pool holds", () => {
  const [[, cases]] = casesIn("pool/cases");
  const files = {
    ...Object.fromEntries(cases.map((each, at) => [`case${at}.ts`, each.files["main.ts"]])),
    "main.ts": `import { gb } from "gamebuino-ts";
      ${cases.map((_, at) => `import { run as run${at} } from "./case${at}.ts";`).join("\n")}
      export function loop(): void {
        ${cases.map((_, at) => `if ((gb.frameCount - 1) % ${cases.length} === ${at}) run${at}();`).join("\n")}
      }`,
  };
  const inputs = inputsOf(2 * cases.length);
  const nameOf = (frame) => cases[frame % cases.length].name;

  test("on the emulator", async () => {
    const { game, entry } = compiled(files, 4000);
    const { log, frames, failure } = await runOn("emulator", game, inputs);
    expect(failure && `${nameOf(frames.length)}: ${failure.message}`).toBeUndefined();
    expect({ log, hashes: frames.map(({ hash }) => hash) }).toEqual(runPlain(entry, inputs));
  });

  test.for([
    ["host", "g++"],
    ["arm", "arm-none-eabi-g++"],
  ])("on %s, which never holds more than the emulator counts", async ([target, tool], context) => {
    needs(context, tool);
    const { game, entry } = compiled(files, 4000);
    const { frames, failure, warnings } = await runSketch(target, probed(game.sketch), inputs);
    expect({ failure, warnings }).toEqual({ warnings: "" });
    const reports = frames.map(({ log }) => splitReport(log));
    const [log, hashes] = [reports.map(({ log }) => log).join(""), frames.map(({ hash }) => hash)];
    expect({ log, hashes }).toEqual(runPlain(entry, inputs));
    const counts = countsOf(game.script(), inputs);
    const shortfalls = reports.map(({ use }, at) => [nameOf(at), shortfall(counts[at], use)]);
    expect(shortfalls.filter(([, problem]) => problem)).toEqual([]);
    expect(reports.every(({ use }) => use.peak > 0)).toBe(true);
  });
});

const HOARDER = `import { gb } from "gamebuino-ts";
const trail: { x: number; y: number }[] = [];
let title = "";
export function loop(): void {
  title = \`frame \${gb.frameCount}\`;
  trail.push({ x: gb.frameCount, y: title.length });
}`;

test("a full pool faults in the emulator, and no earlier stops the console with a message", async (context) => {
  const { game } = compiled({ "main.ts": HOARDER }, 1000);
  const { frames, failure } = await runOn("emulator", game, inputsOf(100));
  expect(frames.length).toBe(48);
  expect(failure.location.line).toBe(6);
  expect(failure.message).toMatch(/pool is full.*`trail` \(796 bytes\), `title` \(16 bytes\)/);

  needs(context, "arm-none-eabi-g++");
  const hashes = (await runOn("arm", game, inputsOf(100))).frames.map(({ hash }) => hash);
  const loop = 'gb.display.clear(); gb.display.print("Out of memory:\\nthe pool is full.");';
  const shown = await runSketch("arm", sketchOf({ loop }), inputsOf(1));
  expect(hashes.indexOf(shown.frames[0].hash)).toBe(48);
  expect(hashes.at(-1)).toBe(shown.frames[0].hash);
});

test("a game that needs no pool has none", () => {
  const { game } = compiled({
    "main.ts": `const at = (x: number) => ({ x, y: [x, x] });
      export function loop(): void { console.log(\`\${[1, 2].some((n) => at(n).y[0] > 1)}\`); }`,
  });
  expect(game.poolBytes).toBeUndefined();
  expect(game.sketch.ino + game.sketch.header).not.toMatch(/pool/i);
});

test("the pool takes the RAM that is left, less a share for recursion", () => {
  const sizeWith = (more) => compiled({ "main.ts": `${HOARDER}\n${more}` }).game.poolBytes;
  const table = "const table = new Uint8Array(4096); export function setup(): void { table[0]++; }";
  const recursion = `const down = (n: number): number => (n > 0 ? down(n - 1) : 0);
    export function setup(): void { down(trail.length); }`;
  expect(["", table, recursion].map(sizeWith)).toEqual([12_544, 8448, 9216]);
});

describe("gamebuino.pool", () => {
  const load = (pool) => {
    const files = { "main.ts": HOARDER, "package.json": JSON.stringify({ gamebuino: { pool } }) };
    return loadGame(join(temporaryFolder(files), "main.ts"));
  };

  test("fixes the size", () => {
    const game = load(202);
    expect(() => Array.from({ length: 20 }, () => game.step())).toThrow(/of its 200 bytes/);
  });

  test("is refused if it does not fit", () => {
    expect(() => load(20_000)).toThrow(/GB512: A pool of 20,000 bytes does not fit/);
  });

  test.for(["4096", 0, -8, 100.5, null])("is refused if it is %j", (pool) => {
    expect(() => load(pool)).toThrow(/"gamebuino.pool" is wrong/);
  });
});

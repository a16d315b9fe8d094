import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import * as atomic from "../../../common/write-atomically.ts";
import * as library from "../../../game/library/patterns.generated.ts";
import { advance } from "../../../game/tools/advance.ts";
import { observe } from "../../../game/tools/library/behaviour.ts";
import { readEntry } from "../../../game/tools/library/entry.ts";
import generate from "../../../game/tools/library/generate.ts";
import { liveCells } from "../../../game/tools/pattern.ts";
import { patternOf, sceneOf } from "../../../game/tools/scene.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { GLIDER, GLIDER_RUNS, KNOWN, known, ruleOf } from "./support.ts";

const TABLE = "game/library/patterns.generated.ts";

function unpacked(record, bits = library.PATTERN_BITS) {
  const { width, height, birth, survival, walls, x, y } = record;
  const cell = (index) => ((bits[record.bits + (index >> 3)] >> (index & 7)) & 1 ? "O" : ".");
  const row = (_, down) =>
    Array.from({ length: width }, (_, right) => cell(down * width + right)).join("");
  const cells = Array.from({ length: height }, row);
  return { cells, rule: { birth, survival }, edges: walls ? "walls" : "torus", position: [x, y] };
}

function after(pattern, generations) {
  const scene = sceneOf(pattern);
  advance(scene, generations);
  return patternOf(scene);
}

const recordOf = (name) => library.PATTERNS.find((record) => record.name === name);

describe.for(KNOWN)("$name", (facts) => {
  const { name, kind, cells, period, displacement, lifespan, copies_after } = facts;

  test("is in the console's table", () => {
    const record = recordOf(name);
    expect(unpacked(record)).toMatchObject({ cells, rule: ruleOf(facts.rule) });
    expect(library.PatternKind[record.kind].toLowerCase()).toBe(kind.replace(" ", ""));
    expect(record).toMatchObject({ period: period ?? copies_after ?? 0, lifespan: lifespan ?? 0 });
  });

  test("is recognised from its cells alone", () => {
    const moves = kind === "gun" ? undefined : displacement;
    expect(observe({ cells, rule: ruleOf(facts.rule) })).toEqual({
      kind,
      period: period ?? copies_after,
      displacement: moves,
      lifespan,
    });
  });

  test("does on the game's engine what it is known for", () => {
    const start = unpacked(recordOf(name));
    const population = (generations) => liveCells(after(start, generations).cells).length;
    if (kind === "gun") {
      const { cycle_starts, cycle_length } = facts.on_80x64.walls;
      expect(population(period)).toBe(facts.population_after_periods[0]);
      expect(population(cycle_starts + 100 * cycle_length)).toBe(facts.on_80x64.walls.population);
    } else if (period) {
      const position = start.position.map((place, axis) => place + displacement[axis]);
      expect(after(start, period)).toEqual({ ...start, position });
      for (let early = 1; early < period; early++)
        expect(after(start, early).cells).not.toEqual(cells);
    } else {
      if (copies_after) expect(population(copies_after)).toBe(2 * facts.population);
      expect(population(facts.on_80x64.torus.cycle_starts)).toBe(facts.on_80x64.torus.population);
    }
  });
});

describe("a file with no special comments", () => {
  const entryOf = (text, fileName = "my_find.rle") => {
    const warnings = [];
    return {
      ...readEntry(fileName, Buffer.from(text), (message) => warnings.push(message)),
      warnings,
    };
  };

  test("gets walls if it is a gun, and its name from the file", () => {
    const entry = entryOf(known("Gosper glider gun").cells.join("\n"));
    expect(entry).toMatchObject({
      name: "my find",
      kind: "gun",
      period: 30,
      edges: "walls",
      warnings: [],
    });
  });

  test("is a gun even with gliders on their way", () => {
    const { cells } = after(unpacked(recordOf("Gosper glider gun")), 70);
    expect(entryOf(cells.join("\n"))).toMatchObject({ kind: "gun", period: 30 });
  });

  test("keeps the edges and position that it states", () => {
    const entry = entryOf(`#CXRLE Pos=-40,-30\nx = 3, y = 3, rule = B3/S23:P80,64\n${GLIDER_RUNS}`);
    expect(entry).toMatchObject({ kind: "spaceship", edges: "walls", position: [0, 2] });
  });

  test("gets walls if the torus would join its ends", () => {
    expect(entryOf("2o76b2o$2o76b2o!")).toMatchObject({ kind: "still life", edges: "walls" });
  });

  test("earns a warning if it works nowhere", () => {
    expect(entryOf("o78bo$o78bo$o78bo!").warnings).toEqual([expect.stringContaining("No place")]);
  });

  test.for([
    ["puffer", "6bo$4bob2o$4bobo$4bo$2bo$obo!"],
    ["methuselah", "o3b3o$3o2bo$bo!"],
    ["oscillator", "x = 80, y = 64, rule = B3/S23:T80,64\n2o77bo!"],
    ["other", "o!"],
    ["other", "x = 2, y = 2, rule = B234/S\n2o$2o!"],
  ])("may be of the kind %s", ([kind, text]) => {
    expect(entryOf(text).kind).toBe(kind);
  });

  test.for([
    ["Erdős’s π élan", "Erdos’s ? élan"],
    ["A very long name for a ship", "A very long name f…"],
    ["グライダー", "my find"],
    ["glider.rle", "glider"],
  ])("named %s shows as %s", ([name, shown]) => {
    expect(entryOf(`#N ${name}\n${GLIDER_RUNS}`).name).toBe(shown);
  });
});

describe("the generator", () => {
  const project = (files) =>
    temporaryFolder(
      Object.fromEntries(
        Object.entries(files).map(([name, text]) => [`game/patterns/${name}`, text]),
      ),
    );
  const tableIn = (root) => readFileSync(join(root, TABLE), "utf8");
  const load = (root) => {
    const module = {};
    new Function("module", transformSync(tableIn(root), { loader: "ts", format: "cjs" }).code)(
      module,
    );
    return module.exports;
  };
  const captureWarnings = () => {
    onTestFinished(() => vi.restoreAllMocks());
    return vi.spyOn(console, "error").mockImplementation(() => {});
  };

  test("gives the committed table", async () => {
    const root = temporaryFolder();
    cpSync(packagePath("game/patterns"), join(root, "game/patterns"), { recursive: true });
    await generate(root);
    expect(tableIn(root)).toBe(tableIn(packagePath()));
  });

  test("follows the folder, and writes only on a change", async () => {
    const root = project({ "block.txt": "xs4_33", ".DS_Store": "\0", "README.md": "Hi" });
    const [folder, inode] = [join(root, "game/patterns"), () => statSync(join(root, TABLE)).ino];
    expect(await generate(root)).toEqual([folder, join(folder, "block.txt")]);
    const [first, firstInode] = [tableIn(root), inode()];
    await generate(root);
    expect(inode()).toBe(firstInode);

    writeFileSync(join(folder, "a.cells"), GLIDER.join("\r\n"));
    await generate(root);
    const { PATTERNS, PATTERN_BITS } = load(root);
    expect(PATTERNS.map(({ name, period }) => [name, period])).toEqual([
      ["block", 1],
      ["a", 4],
    ]);
    expect(unpacked(PATTERNS[1], PATTERN_BITS).cells).toEqual(GLIDER);

    rmSync(join(folder, "a.cells"));
    await generate(root);
    expect(tableIn(root)).toBe(first);
    writeFileSync(join(root, TABLE), first.replace("period: 1", "period: 9"));
    await generate(root);
    expect(tableIn(root)).toBe(first);
  });

  test.for(['"};throw 1;//', "*/ `${x}` \\", "</script>??/ %s"])(
    "keeps the name %s as text",
    async (name) => {
      const root = project({ "a.rle": `#N ${name}\n${GLIDER_RUNS}` });
      await generate(root);
      expect(load(root).PATTERNS[0].name).toBe(name);
    },
  );

  test.for([
    ["o80bo!", /game\/patterns\/new\.rle: .*82x1/],
    ["x = 0, y = 0\n!", /new\.rle: .*no live cell/],
  ])("names the bad file %j, and keeps the table", async ([text, message]) => {
    const root = project({ "a.rle": GLIDER_RUNS });
    await generate(root);
    const before = tableIn(root);
    writeFileSync(join(root, "game/patterns/new.rle"), text);
    await expect(generate(root)).rejects.toMatchObject({
      exitCode: 1,
      message: expect.stringMatching(message),
    });
    expect(tableIn(root)).toBe(before);
  });

  test("only warns where the table cannot be written", async () => {
    const [root, warnings] = [project({ "a.rle": GLIDER_RUNS }), captureWarnings()];
    await generate(root);
    writeFileSync(join(root, "game/patterns/b.rle"), "3o!");
    vi.spyOn(atomic, "writeAtomically").mockImplementation(() => {
      throw Object.assign(new Error(), { code: "EROFS" });
    });
    await generate(root);
    expect(warnings).toHaveBeenCalledWith(expect.stringContaining("read-only"));
    expect(readdirSync(join(root, "game/library"))).toEqual(["patterns.generated.ts"]);
  });
});

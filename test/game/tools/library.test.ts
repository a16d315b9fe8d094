import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as atomic from "../../../common/write-atomically.ts";
import { Edges } from "../../../game/engine/edges.ts";
import * as library from "../../../game/library/patterns.generated.ts";
import { advance, settle } from "../../../game/tools/advance.ts";
import { observe } from "../../../game/tools/study/behaviour.ts";
import { readEntry } from "../../../game/tools/library/entry.ts";
import generate from "../../../game/tools/library/generate.ts";
import { liveCells } from "../../../game/tools/pattern.ts";
import { sceneOf } from "../../../game/tools/scene.ts";
import { SMALL_WORLD, WIDE_WORLD } from "../../../game/tools/world.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { after, GLIDER, GLIDER_RUNS, KNOWN, known, ruleOf, startsOf } from "./support.ts";

const TABLE = "game/library/patterns.generated.ts";

const recordOf = (name) => library.PATTERNS.find((record) => record.name === name);

describe.for(KNOWN)("$name", (facts) => {
  const { name, kind, cells, period, displacement, lifespan, copies_after } = facts;

  test("is in the console's table", () => {
    const record = recordOf(name);
    expect(startsOf(record)[0]).toMatchObject({ cells, rule: ruleOf(facts.rule) });
    expect(library.PatternKind[record.kind].toLowerCase()).toBe(kind.replace(" ", ""));
    expect(record).toMatchObject({ period: period ?? copies_after ?? 0, lifespan: lifespan ?? 0 });
    expect(record.year).toBe(facts.year ?? 0);
    if (facts.discoverer) expect(record.discoverer).toContain(facts.discoverer.split(" ").at(-1));
    if (kind === "spaceship") expect([record.dx, record.dy]).toEqual(displacement);
    if (lifespan) expect(record.lifespanSmall).toBe(facts.on_80x64.torus.cycle_starts);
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
    const start = startsOf(recordOf(name))[0];
    const population = (generations) => liveCells(after(start, generations).cells).length;
    if (kind === "gun") {
      expect(population(period)).toBe(facts.population_after_periods[0]);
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

describe("the console's table", () => {
  const { PATTERNS, PatternKind } = library;
  const ofKind = (...kinds) => PATTERNS.filter(({ kind }) => kinds.includes(PatternKind[kind]));

  test("has at least 80 patterns, of every kind and both worlds, each with its own name", () => {
    expect(new Set(PATTERNS.map(({ name }) => name)).size).toBe(PATTERNS.length);
    expect(PATTERNS.length).toBeGreaterThanOrEqual(80);
    expect(new Set(PATTERNS.map(({ kind }) => kind)).size).toBe(library.KIND_COUNT);
    expect(PATTERNS.filter(({ wide }) => wide).length).toBeGreaterThanOrEqual(5);
  });

  // As the Life Lexicon and LifeWiki give them.
  test.for([
    ["thunderbird", { lifespan: 243 }],
    ["B-heptomino", { lifespan: 148 }],
    ["multum in parvo", { lifespan: 3933 }],
    ["Sir Robin", { period: 6, dx: -1, dy: -2, wide: true }],
    ["spaghetti monster", { period: 7, dx: 3, dy: 0, wide: true }],
    ["p44 MWSS gun", { kind: PatternKind.Gun, period: 44 }],
    ["bi-gun", { kind: PatternKind.Gun, period: 46 }],
    ["B-52 bomber", { kind: PatternKind.Gun, period: 104 }],
    ["first puffer", { kind: PatternKind.Puffer, period: 128, dx: 0, dy: -64 }],
    ["puffer train", { period: 140, dx: 0, dy: -70 }],
    ["space rake", { kind: PatternKind.Puffer, period: 20, dx: 10, dy: 0 }],
    ["c/3 puffer", { period: 54, dx: 0, dy: -18 }],
    ["block-laying engine", { period: 288, dx: -24, dy: -24 }],
    ["Snark", { kind: PatternKind.Reflector, period: 1, lifespan: 0 }],
    ["buckaroo", { kind: PatternKind.Reflector, period: 30 }],
  ])("says of %s %j", ([name, facts]) => {
    expect(recordOf(name)).toMatchObject(facts);
  });

  test.for(ofKind("StillLife", "Oscillator", "Spaceship"))("$name comes back", (record) => {
    for (const start of startsOf(record)) {
      const position = [start.position[0] + record.dx, start.position[1] + record.dy];
      const scene = sceneOf(start);
      advance(scene, record.period);
      expect(scene.board).toEqual(sceneOf({ ...start, position }).board);
    }
  });

  test.for(ofKind("Gun", "Reflector"))("$name leaves no wreckage at the edges", (record) => {
    for (const start of startsOf(record)) {
      const scene = sceneOf(start);
      expect(settle(scene, 5000).period).toBe(record.period);
      // A reflector ends without its glider, and a gun's last shots are on their way.
      if (PatternKind[record.kind] === "Reflector")
        expect(liveCells(after(start, 100 * record.period + 3000).cells)).toHaveLength(
          record.population - 5,
        );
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

  const startOf = (entry) => entry.starts.get(SMALL_WORLD);

  test("gets absorbing edges if it is a gun, and its name from the file", () => {
    const entry = entryOf(known("Gosper glider gun").cells.join("\n"));
    expect(entry).toMatchObject({
      name: "my find",
      kind: "gun",
      period: 30,
      warnings: [],
    });
    expect(startOf(entry).edges).toBe("absorbing");
  });

  test("is a gun even with gliders on their way", () => {
    const { cells } = after(startsOf(recordOf("Gosper glider gun"))[0], 70);
    expect(entryOf(cells.join("\n"))).toMatchObject({ kind: "gun", period: 30 });
  });

  test("keeps the edges and position that it states", () => {
    const entry = entryOf(`#CXRLE Pos=-40,-30\nx = 3, y = 3, rule = B3/S23:P80,64\n${GLIDER_RUNS}`);
    expect([...entry.starts.values()]).toMatchObject([
      { edges: "walls", position: [0, 2] },
      { edges: "walls", position: [40, 34] },
    ]);
  });

  test("gets walls if the torus would join its ends", () => {
    expect(startOf(entryOf("2o76b2o$2o76b2o!")).edges).toBe("walls");
  });

  test("needs the wide world if it works only there", () => {
    expect([...entryOf("o78bo$o78bo$o78bo!").starts.keys()]).toEqual([WIDE_WORLD]);
  });

  test.for([
    ["#O Matthias Merzenich, 2011", "Matthias Merzenich", 2011],
    ["#O Paul Tooke, 7 April 2001", "Paul Tooke", 2001],
    ["#O Bell, Elkies (May 1996)", "Bell, Elkies", 1996],
    ["#O Tim Coe\n#C It lasts 2001 ticks. It was found in January 1996.", "Tim Coe", 1996],
    ["#O zdr", "zdr", undefined],
  ])("is credited by %j", ([lines, discoverer, year]) => {
    expect(entryOf(`${lines}\n${GLIDER_RUNS}`)).toMatchObject({ discoverer, year });
  });

  test("earns a warning if it works nowhere", () => {
    expect(entryOf("o158bo$o158bo$o158bo!").warnings).toEqual([
      expect.stringContaining("No place"),
    ]);
  });

  test.for([
    ["puffer", "6bo$4bob2o$4bobo$4bo$2bo$obo!"],
    // An eater with a glider on its way in.
    ["other", "bo$2bo$3o20$22b2o$22bobo$24bo$24b2o!"],
    ["oscillator", "x = 80, y = 64, rule = B3/S23:T80,64\n2o77bo!"],
    ["other", "o!"],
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
    const { code } = transformSync(tableIn(root), { loader: "ts", format: "cjs" });
    new Function("module", "require", code)(module, () => ({ Edges }));
    return module.exports;
  };
  const captureWarnings = () => {
    onTestFinished(() => vi.restoreAllMocks());
    return vi.spyOn(console, "error").mockImplementation(() => {});
  };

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
    expect(startsOf(PATTERNS[1], PATTERN_BITS)[0].cells).toEqual(GLIDER);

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
    ["o160bo!", /game\/patterns\/new\.rle: .*162x1/],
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

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { toRgb } from "../../../emulator/pictures/pixels.ts";
import { SURVIVAL_SHIFT } from "../../../game/engine/rule.ts";
import { NAMED_RULES } from "../../../game/library/rules.ts";
import { gridRows } from "../../../game/tools/pattern.ts";
import { parseRule } from "../../../game/tools/rule-text.ts";
import { AGE_COLORS } from "../../../game/view/palette.ts";
import { gblife, temporaryFolder } from "../../support/workspace.ts";
import { fixture, GLIDER, GLIDER_RUNS } from "./support.ts";

const file = (name) => fixture("files", name);
const json = (args, options) => JSON.parse(gblife([...args, "--to", "json"], options).stdout);

test("convert reads standard input, and keeps warnings out of the result", () => {
  const { status, stdout, stderr } = gblife(["convert", "-", "--to", "cells"], {
    input: readFileSync(file("other-torus.rle")),
  });
  expect([status, stdout]).toEqual([0, ".O.\n..O\nOOO\n"]);
  expect(stderr).toMatch(/^gblife: warning: standard input: .*T31,20/);
});

test("convert takes an apgcode, and the format from --out", () => {
  const out = join(temporaryFolder(), "block.cells");
  expect(gblife(["convert", "xs4_33", "--out", out]).status).toBe(0);
  expect(readFileSync(out, "utf8")).toBe("OO\nOO\n");
});

test.for([
  ["SAVE.SAV", ["--to", "rle"], "gblife put"],
  ["block.png", [], "writes no .png file"],
])("convert leaves %s alone", ([name, more, message]) => {
  const out = join(temporaryFolder({ [name]: "precious" }), name);
  const { status, stderr } = gblife(["convert", "xs4_33", "--out", out, ...more]);
  expect([status, readFileSync(out, "utf8")]).toEqual([2, "precious"]);
  expect(stderr).toContain(message);
});

test.for(NAMED_RULES)("the console's preset $name is known by its name", ({ name, rule }) => {
  const { birth, survival } = parseRule(name, () => {}).rule;
  expect((survival << SURVIVAL_SHIFT) | birth).toBe(rule);
});

test.for([
  [["convert", file("too-wide.rle"), "--world", "80x64"], 1, /too-wide\.rle: .*81x1/],
  [["convert", "https://example.org/gun.rle"], 1, /nothing is ever downloaded/],
  [["census", "xq4_153", "--limit", "100"], 1, /No cycle showed in 100 generations/],
  [["convert", "/dev/zero"], 1, /4 MiB/],
  [["convert", "missing.rle"], 2, /missing\.rle: it does not exist/],
  [["convert"], 2, /No pattern/],
  [["evolve", "xs4_33", "--generations", "1.5"], 2, /whole number/],
  [["evolve", "xs4_33", "--generations", "1", "--rule", "B0/S8"], 2, /B0\/S8/],
  [["put", "xs4_33", "--save", "SAVE.SAV", "--slot", "9"], 2, /1 to 8/],
  [["put", "xs4_33", "--save", "no/card/SAVE.SAV", "--slot", "1"], 2, /no folder no\/card/],
])("%j fails in one line", ([args, status, message]) => {
  const result = gblife(args);
  expect([result.status, result.stdout]).toEqual([status, ""]);
  expect(result.stderr).toMatch(/^gblife: .*\n$/);
  expect(result.stderr).toMatch(message);
});

test("evolve centres a pattern on the torus, and skips whole cycles", () => {
  const { stdout } = gblife(
    ["evolve", "--generations", `${1280 * 700_000_000 + 4}`, "--to", "board"],
    { input: GLIDER_RUNS },
  );
  expect(stdout).toBe(`${gridRows({ cells: GLIDER, position: [39, 31] }).join("\n")}\n`);
});

test("evolve uses the file's rule, edges and position unless told otherwise", () => {
  const input = "#CXRLE Pos=-40,-32\nx = 3, y = 1, rule = B3/S23:P80,64\n3o!";
  const args = ["evolve", "-", "--generations", "1"];
  expect(json(args, { input })).toMatchObject({
    cells: ["O", "O"],
    position: [1, 0],
    edges: "walls",
  });
  expect(json([...args, "--edges", "torus", "--rule", "B3/S"], { input })).toMatchObject({
    rule: "B3/S",
    edges: "torus",
    population: 2,
    position: [1, 1],
  });
});

test("evolve draws cells in the colours of their ages", () => {
  const args = ["evolve", "xp2_7", "--generations", "100", "--scale", "2", "--to"];
  const { width, height, data, channels } = decode(
    gblife([...args, "png"], { encoding: "buffer" }).stdout,
  );
  const colorAt = (x, y) => [...data.subarray(2 * (y * width + x) * channels).subarray(0, 3)];
  expect([width, height]).toEqual([160, 128]);
  expect([29, 30, 31].map((y) => colorAt(39, y))).toEqual(
    [0, 1, 15].map((age) => toRgb(AGE_COLORS[age])),
  );
  const gif = gblife([...args, "gif"], { encoding: "latin1" }).stdout;
  expect(gif.slice(0, 6)).toBe("GIF89a");
  expect(gif.split("\x21\xF9\x04")).toHaveLength(1 + 101);
});

test("put and get carry a board through the card, and a refused put changes nothing", () => {
  const card = temporaryFolder({ "GameOfLife/GameOfLife.bin": "" });
  const save = join(card, "GameOfLife/SAVE.SAV");
  expect(gblife(["put", file("walls-position.rle"), "--save", card, "--slot", "2"]).status).toBe(0);
  expect(existsSync(save)).toBe(true);
  const before = readFileSync(save);
  expect(gblife(["put", file("far-apart-106.lif"), "--save", save, "--slot", "2"]).status).toBe(1);
  expect(gblife(["get", "--save", save, "--slot", "2", "--out", save]).status).toBe(2);
  expect(readFileSync(save)).toEqual(before);
  const original = readFileSync(file("walls-position.rle"), "utf8");
  expect(gblife(["get", "--save", save, "--slot", "2"]).stdout).toBe(
    original.replace(" Gen=7", ""),
  );
});

const inLibrary = (name) => packagePath("game/patterns", `${name}.rle`);

test("the options choose the world, and turn a pattern", () => {
  const sizeOf = (...args) => {
    const rows = gblife(["evolve", "--generations", "6", "--to", "board", ...args]).stdout.split(
      "\n",
    );
    return `${rows[0].length}x${rows.length - 1}`;
  };
  expect(sizeOf(inLibrary("sir-robin"))).toBe("160x128");
  expect(sizeOf(inLibrary("sir-robin"), "--turn")).toBe("80x64");
  expect(sizeOf("xs4_33", "--world", "160x128")).toBe("160x128");
  expect(sizeOf("xs4_33", "--rule", "B3/S23:P160,128")).toBe("160x128");
});

test("a Catagolue address is read as it stands, and --to apgcode gives its code back", () => {
  const args = [
    "convert",
    "https://catagolue.example/object/xq1_69/b2s",
    "--turn",
    "--to",
    "apgcode",
  ];
  expect(gblife(args)).toMatchObject({ status: 0, stdout: "xq1_69\n", stderr: "" });
});

test("census says when the board settled, and what is left", () => {
  expect(json(["census", inLibrary("thunderbird")])).toEqual({
    settledAt: 243,
    period: 2,
    objects: { xp2_7: 4, xs6_696: 4, xs5_253: 2 },
    unnamedCells: 0,
  });
  expect(gblife(["census", "xq4_153", "--world", "160x128"]).stdout).toBe(
    "Settled at generation 0, with period 2560.\n    1  glider (xq4_153)\n",
  );
});

test.for([
  [{}, "", "GameOfLife/SAVE.SAV"],
  [{ "Snake/SAVE.SAV": "" }, "GameOfLife", "GameOfLife/SAVE.SAV"],
  [{}, "GameOfLife/SAVE.SAV", "GameOfLife/SAVE.SAV"],
  [{ "GAMEOFLIFE/a.bin": "" }, "", "GAMEOFLIFE/SAVE.SAV"],
])("on the card %j, put --save ./%s writes %s", ([files, given, written]) => {
  const card = temporaryFolder(files);
  const slot = ["--save", join(card, given), "--slot", "8"];
  expect(gblife(["put", "xp2_7", "--world", "160x128", ...slot])).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(existsSync(join(card, written))).toBe(true);
  expect(readdirSync(card)).not.toContain("SAVE.SAV");
  expect(json(["get", ...slot])).toMatchObject({ world: "160x128", population: 3 });
});

test("put leaves a save in the card's root alone, and says that the game does not read it", () => {
  const card = temporaryFolder({ "SAVE.SAV": "stray" });
  const { stderr } = gblife(["put", "xs4_33", "--save", card, "--slot", "1"]);
  expect(stderr).toMatch(/The game reads .*GameOfLife.SAVE\.SAV, not/);
  expect(readFileSync(join(card, "SAVE.SAV"), "utf8")).toBe("stray");
});

test("put warns when the edges will wreck a gun", () => {
  const put = (...args) =>
    gblife([
      "put",
      inLibrary("gosper-glider-gun"),
      "--save",
      temporaryFolder(),
      "--slot",
      "1",
      ...args,
    ]);
  expect(put()).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /gun will be wrecked on the torus.*--edges walls or --edges absorbing/,
    ),
  });
  expect(put("--edges", "absorbing").stderr).toBe("");
});

import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { cachedFolder } from "../../../emulator/backends/cache.ts";
import { findArmCompiler, findHostCompiler } from "../../../emulator/backends/index.ts";
import { randomButtons } from "../../../emulator/backends/index.ts";
import { temporaryFolder } from "../../support/workspace.ts";

describe("the search for compilers", () => {
  function withPrograms(...paths) {
    const home = temporaryFolder(Object.fromEntries(paths.map((path) => [path, ""])));
    for (const path of paths) chmodSync(join(home, path), 0o755);
    return home;
  }
  const inPackage = (data, version, suffix = "") =>
    `${data}/packages/arduino/tools/arm-none-eabi-gcc/${version}/bin/arm-none-eabi-g++${suffix}`;

  test.each([
    ["linux", ".arduino15", ""],
    ["darwin", "Library/Arduino15", ""],
    ["win32", "AppData/Local/Arduino15", ".exe"],
  ] as const)("finds the board package's newest on %s", (platform, data, suffix) => {
    const paths = ["4.8.3-2014q1", "10-2020q4", "7-2017q4"].map((v) => inPackage(data, v, suffix));
    const home = withPrograms(...paths);
    expect(findArmCompiler({ platform, home, env: {} })).toBe(join(home, paths[1]));
  });

  test("prefers the PATH, and honours ARDUINO_DIRECTORIES_DATA", () => {
    const packaged = inPackage("données", "7-2017q4");
    const home = withPrograms("bin/arm-none-eabi-g++", packaged);
    const find = (env) => findArmCompiler({ platform: "linux", home, env });
    const data = { ARDUINO_DIRECTORIES_DATA: join(home, "données") };
    expect(find({})).toBeUndefined();
    expect(find(data)).toBe(join(home, packaged));
    expect(find({ ...data, PATH: join(home, "bin") })).toBe(join(home, "bin/arm-none-eabi-g++"));
  });

  test("takes g++, else clang++, unless GBTS_CXX chooses", () => {
    const home = withPrograms("a/clang++", "b/g++");
    const find = (env) => findHostCompiler({ platform: "linux", home, env });
    const PATH = `${home}/a:${home}/b`;
    expect(find({ PATH })).toBe(`${home}/b/g++`);
    expect(find({ PATH: `${home}/a` })).toBe(`${home}/a/clang++`);
    expect(find({ PATH, GBTS_CXX: "clang++" })).toBe(`${home}/a/clang++`);
    expect(find({ PATH, GBTS_CXX: "icc" })).toBeUndefined();
  });
});

describe("the cache", () => {
  afterEach(() => void vi.unstubAllEnvs());

  function cacheIn(root) {
    vi.stubEnv("GBTS_CACHE", root);
    const fill = vi.fn(async (folder) => {
      await setImmediate();
      writeFileSync(join(folder, "a.o"), "whole");
    });
    return { fill, get: () => cachedFolder("key", ["a.o"], fill) };
  }

  test("gives two builds that race one whole folder, and then builds no more", async () => {
    const root = temporaryFolder();
    const { fill, get } = cacheIn(root);
    expect(await Promise.all([get(), get()])).toEqual([join(root, "key"), join(root, "key")]);
    await get();
    expect([fill.mock.calls.length, readdirSync(root)]).toEqual([2, ["key"]]);
  });

  test("rebuilds a folder that lost a file, and keeps nothing of a failed build", async () => {
    const root = temporaryFolder();
    const { fill, get } = cacheIn(root);
    fill.mockRejectedValueOnce(new Error("no compiler"));
    await expect(get()).rejects.toThrow("no compiler");
    expect(readdirSync(root)).toEqual([]);
    rmSync(join(await get(), "a.o"));
    expect(readFileSync(join(await get(), "a.o"), "utf8")).toBe("whole");
  });

  test("does without a place to write", async () => {
    const { get } = cacheIn(join(temporaryFolder({ file: "" }), "file", "cache"));
    expect(readFileSync(join(await get(), "a.o"), "utf8")).toBe("whole");
  });
});

test("random buttons repeat for a seed, and hold taps, long holds and chords of all but HOME", () => {
  const masks = randomButtons(2000, 5);
  expect(randomButtons(700, 5)).toEqual(masks.subarray(0, 700));
  expect(randomButtons(2000, 6)).not.toEqual(masks);
  expect(masks.reduce((all, mask) => all | mask)).toBe(0x7f);
  expect(masks.some((mask) => mask & (mask - 1))).toBe(true);
  const timeline = (bit) => [...masks].map((mask) => (mask >> bit) & 1).join("");
  for (let bit = 0; bit < 7; bit++) expect(timeline(bit)).toMatch(/^(?=.*01{1,3}0)(?=.*1{10})/);
});

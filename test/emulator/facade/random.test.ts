import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { random, randomSeed } from "gamebuino-ts";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { needs } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";

const support = (name) => readFileSync(packagePath("emulator/facade/support", `${name}.h`), "utf8");

/** Optimised, since only then does a constant limit take its own path. */
function runCpp(code) {
  const folder = temporaryFolder({
    "main.cpp": `#include <stdint.h>\n#include <stdio.h>\n${code}`,
  });
  execFileSync("g++", ["-std=gnu++11", "-O2", "-Wall", "-Wextra", "-Werror", "main.cpp"], {
    cwd: folder,
  });
  return execFileSync(join(folder, "a.out"), { encoding: "utf8" });
}

test("the sketch's random gives the facade's numbers for constant limits", (context) => {
  needs(context, "g++");
  const limits = [0, 1, 2, 3, 5, 7, 64, 80, 100, 5120, 32767, 32768, 32769, 65536, 1e9, -6].map(
    (limit) => [limit],
  );
  const calls = [...limits, [1, 4], [-9, 9], [5, 5], [6, 2], [-2e9, 2e9], [-(2 ** 30), 2 ** 30]];
  const output = runCpp(`namespace gbts {
    ${["randomState", "nextRandom", "random"].map(support).join("\n")}
    }
    int main() {
      gbts::randomState = 42;
      for (int round = 0; round < 500; round++) {
        ${calls.map((args) => `printf("%d\\n", gbts::random(${args}));`).join("\n")}
      }
    }`);
  randomSeed(42);
  const expected = Array.from({ length: 500 }, () => calls.map((args) => random(...args))).flat();
  expect(output.trim().split("\n").map(Number)).toEqual(expected);
});

test("the remainder without division is exact for every limit that takes it", (context) => {
  needs(context, "g++");
  // The estimates are worst for the largest draws.
  const output = runCpp(`namespace gbts {
    static uint32_t draw;
    static uint32_t nextRandom() { return draw; }
    ${support("random")}
    }
    int main() {
      int wrong = 0, tried = 0;
      for (uint32_t limit = 3; limit < 0x8000; limit++) {
        if ((limit & (limit - 1)) == 0) continue;
        const int bits = 31 - __builtin_clz(limit);
        for (uint32_t back = 0; back < 0x30000; back += limit < 64 ? 1 : 257, tried++) {
          gbts::draw = 0x7fffffff - back;
          wrong += gbts::randomBelow(limit, (0x10000u << bits) / limit, bits) != gbts::draw % limit;
        }
      }
      printf("%d wrong of %d million", wrong, tried / 1000000);
    }`);
  expect(output).toBe("0 wrong of 36 million");
});

import { expect, test } from "vitest";
import { profile, runOn } from "../../../emulator/backends/index.ts";
import { inputsOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";
import { gameOf } from "./support.ts";

const DIVISORS = [1, 2, 3, 7, 10, 64, 80, 641, 32_767, 32_768, 65_537, 2 ** 31 - 1];

const each = (value: string) =>
  DIVISORS.map(
    (by) =>
      `mix(${value} % ${by}); mix(Math.trunc(${value} / ${by})); mix(Math.floor(${value} / ${by}));`,
  ).join("\n");

// Every small value, and the others near the ends of their range and at random.
const PROGRAM = `
  import { gb } from "gamebuino-ts";
  const EDGES: readonly number[] = [0, 1, -1, 2147483647, -2147483647, -2147483648, 65537, -641];
  let hash = 0;
  function mix(value: number): void { hash = Math.imul(hash ^ value, 16777619); }
  function large(signed: number): void {
    const unsigned = signed >>> 0;
    ${each("signed")}
    ${each("unsigned")}
  }
  export function loop(): void {
    for (let small = 0; small <= 32767; small++) { ${each("small")} }
    for (const edge of EDGES) large(edge);
    for (let turn = 0; turn < 5000; turn++) large(hash);
    gb.display.buffer[0] = hash;
    gb.display.buffer[1] = hash >> 16;
  }`;

test("division by a constant gives JavaScript's results", async (context) => {
  needs(context, "g++");
  const game = gameOf(PROGRAM);
  const [emulator, host] = await Promise.all(
    (["emulator", "host"] as const).map((on) => runOn(on, game, inputsOf(1))),
  );
  expect(emulator.failure).toBeUndefined();
  expect(host).toEqual(emulator);
});

test("division by a constant calls no library routine on the console", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const routines = async (divisor: string) => {
    const { sketch } = gameOf(`
      import { gb } from "gamebuino-ts";
      export function loop(): void {
        const unsigned = gb.frameCount + 70000, signed = (unsigned | 0) - 99999;
        const pixels = gb.display.buffer;
        pixels[0] = (unsigned % ${divisor}) + (signed % ${divisor}) + ((signed & 255) % ${divisor});
        pixels[1] = Math.floor(signed / ${divisor}) + Math.trunc(signed / ${divisor});
      }`);
    const { functions } = await profile(sketch, inputsOf(3));
    return functions.map(({ name }) => name).filter((name) => /^__.*div/.test(name));
  };
  expect(await routines("10")).toEqual([]);
  expect(await routines("gb.frameCount")).not.toEqual([]);
});

import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";
import { profile } from "../../../emulator/backends/index.ts";
import { gameOf } from "../../codegen/sketch/support.ts";
import { inputsOf, sketchOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

beforeEach((context) => needs(context, "arm-none-eabi-g++"));

test("the hand-written sketch costs what it does with the real library", async () => {
  const sketch = readFileSync(packagePath("bench", "handwritten.ino"), "utf8");
  const { meanCycles, functions, frameCycles } = await profile(sketch, inputsOf(100));
  // Measured with the real library and GCC 12.2; another version of GCC would move them.
  const ratios = [meanCycles / 54_825, functions[0].cycles / 38_237, functions[1].cycles / 15_376];
  for (const ratio of ratios) expect(ratio).toBeCloseTo(1, 1);
  expect(functions.slice(0, 2).map(({ name }) => name)).toEqual(["paint", "evolveHalf"]);
  expect(frameCycles).toHaveLength(100);
  const total = functions.reduce((sum, { cycles }) => sum + cycles, 0);
  expect(Math.abs(total - meanCycles)).toBeLessThan(functions.length);
});

test("an instruction costs its cycles, and a flash line that misses the cache one more", async () => {
  const loops = (body) => `for (int i = 0; i < 1000; i++) asm volatile("${body}");`;
  const nops = (count) => loops(`.rept ${count}\\nnop\\n.endr`);
  const cases = [4, 12, 60, 100].map((count, i) => `if (gb.frameCount == ${i + 1}) ${nops(count)}`);
  const { frameCycles } = await profile(sketchOf({ loop: cases.join("\n") }), inputsOf(4));
  const [short, longer, long, longest] = frameCycles.map((cycles) => cycles / 1000);
  // Both short loops fit the cache's 64 bytes; the long ones miss on every fourth instruction.
  expect(longer - short).toBeCloseTo(8, 0);
  expect(Math.abs(longest - long - 40 * 1.25)).toBeLessThan(4);
});

test("sizes are the sketch's own, the stack is measured, and the worst frame is named", async () => {
  const measure = (bytes) =>
    profile(
      sketchOf({
        globals: `namespace game {
          volatile uint8_t zeroed[${bytes}], preset[${bytes}] = {1};
          const uint8_t table[${bytes}] = {1};
          struct Été { __attribute__((noinline)) static void work() {
            volatile uint8_t local[${bytes}];
            for (int i = 0; i < ${bytes}; i++) local[i] = table[zeroed[i]] + preset[i];
            zeroed[0] = local[0];
          } }; }`,
        loop: "if (gb.frameCount == 3) game::Été::work();",
      }),
      inputsOf(4),
    );
  const [small, large] = [await measure(400), await measure(1400)];
  expect([small.staticRam, large.staticRam]).toEqual([800, 2800]);
  expect(small.flash).toBeLessThan(800 + 250);
  expect(Math.abs(large.flash - small.flash - 2000)).toBeLessThan(40);
  expect(Math.abs(large.stack - 1400 - 40)).toBeLessThan(40);
  expect([large.worstFrame, large.functions[0].name]).toEqual([3, "Été::work"]);
});

test("a crash is thrown with its frame", async () => {
  const sketch = sketchOf({ loop: "if (gb.frameCount == 2) gb.save.get(64);" });
  await expect(profile(sketch, inputsOf(3))).rejects.toThrow(/frame 2\. The library halted/);
});

test("a generated sketch's cycles are traced to lines of TypeScript, through inlined calls", async () => {
  const { sketch } = gameOf(`const cells = new Uint8Array(2000);
    /** @inline */
    function stirred(n: number): number {
      return Math.max(3, ((n ^ (n << 3)) + (n >> 2) * 5) ^ (n >> 1) ^ (n << 5)) & 255;
    }
    export function loop(): void {
      for (let i = 1; i < cells.length; i++) cells[i] = stirred(cells[i - 1]);
    }`);
  const { lines, meanCycles } = await profile(sketch, inputsOf(2));
  const dear = lines.filter(({ cycles }) => cycles > meanCycles / 5);
  expect(dear.map(({ file, line }) => `${file}:${line}`).sort()).toEqual([
    "main.ts:4",
    "main.ts:7",
  ]);
  expect((lines[0].cycles + lines[1].cycles) / meanCycles).toBeCloseTo(1, 1);
});

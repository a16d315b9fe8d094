// How Double, Float and the texts behave as C++ types.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { withSupport } from "../../../bench/with-support.ts";
import { supportFor } from "../../../codegen/cpp/support.ts";
import { packagePath } from "../../../common/package-root.ts";
import { buildSketch, firmwareBackend, readElf, record } from "../../../emulator/backends/index.ts";
import { profile, runSketch } from "../../../emulator/backends/index.ts";
import { randomFraction, randomSeed } from "../../../emulator/facade/random.ts";
import { inputsOf, sketchOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

const SKETCH = sketchOf({
  globals: withSupport(`
    using gbts::Double;
    using gbts::Float;
    static_assert(sizeof(Double) == 8 && alignof(Double) == 4 && sizeof(Float) == 4, "");
    static_assert(__is_trivial(Double) && __is_trivial(Float), "");
    struct Body { int8_t kind; Double x; Float y; };
    union Cell { Double number; int32_t integer; };
    constexpr Double TABLE[] = {40, -0.5, true, 4000000000u, -gbts::Infinity, gbts::NaN, 1ll << 40};
    constexpr Float SHORT[] = {0.1, 3, gbts::NaN, -gbts::Infinity};
    const Body BODIES[] = {{1, 2, 3}, {4, 0.5, 0.25}};
    Double zero, speed = 7;
    Cell cell;
    Float floats[2];
    volatile int32_t minusThree = -3;
    volatile uint32_t large = 4000000000u;
    volatile uint8_t small = 200;
    volatile bool yes = true;
    void show(Double x) { gbts::log(gbts::NumberText(x)); }
    void run() {
      for (Double x : TABLE) show(x);
      for (Float x : SHORT) show(x);
      show(BODIES[yes].x + BODIES[yes].y + zero + cell.number);
      show(Double(minusThree) + large + small + yes + int64_t(large) * minusThree);
      show((1 - speed / 2 * 0.5) * (2.0 < speed) + (speed != 7));
      show(speed++); show(--speed); show(speed *= 3); show(-speed);
      floats[0] = 0.1; floats[1] = minusThree; floats[1] += floats[0]; floats[0] = floats[0] * floats[1];
      show(floats[0]); show(floats[1]--); show(++floats[1]); show(floats[0] < 0);
      gbts::log(gbts::FixedText(speed, 2), " ", 5, gbts::PrecisionText(speed, 1), true);
      gbts::print(gbts::FixedText(speed, 2), 5, gbts::NumberText(speed));
      gbts::seedFromLibrary();
      gbts::randomSeed(7);
      show(gbts::randomFraction()); show(gbts::randomFraction());
    }`),
  setup: "game::run();",
});

function expectedLog() {
  const short = Float32Array.of(0.1, 3, NaN, -Infinity);
  const floats = Float32Array.of(0.1, -3);
  floats[1] += floats[0];
  floats[0] *= floats[1];
  randomSeed(7);
  return [
    ...[40, -0.5, 1, 4e9, -Infinity, NaN, 2 ** 40, ...short, 0.75, 198 - 8e9, -0.75, 7, 7, 21, -21],
    ...[floats[0], floats[1]--, ++floats[1], 1, "21.00 52e+1true"],
    ...[randomFraction(), randomFraction(), ""],
  ].join("\n");
}

test("Double and Float mix with literals and integers on host", async (context) => {
  needs(context, "g++");
  const { log, warnings } = await runSketch("host", SKETCH, inputsOf(1));
  expect({ log, warnings }).toEqual({ log: expectedLog(), warnings: "" });
});

test("on the console they need no routine of the toolchain's, and no start-up code", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const { program, warnings } = await buildSketch("arm", SKETCH);
  const { log } = await record(firmwareBackend(readElf(program)), inputsOf(1));
  expect({ log, warnings }).toEqual({ log: expectedLog(), warnings: "" });
  const names = readElf(program).symbols.map(({ name }) => name);
  expect(names.filter((name) => /addBits/.test(name))).not.toEqual([]);
  expect(
    names.filter((name) => /^__aeabi_(c?[df]|u?[il]2)|^_GLOBAL__sub.*game/.test(name)),
  ).toEqual([]);
});

test("the facade does not copy the text of a number", async (context) => {
  needs(context, "arm-none-eabi-g++");
  const texts = [1, 2, 3, 4]
    .map((digits) => `gbts::FixedText(gb.frameCount, ${digits})`)
    .join(", ");
  const globals = withSupport(`void run() { gbts::log(${texts}); gbts::printAt(0, 0, ${texts}); }`);
  const { stack } = await profile(sketchOf({ globals, loop: "game::run();" }), inputsOf(1));
  expect(stack).toBeLessThan(1024);
});

test("no word in these files brings other support code into a sketch", () => {
  const files = readdirSync(packagePath("codegen/support/numbers"), { recursive: true });
  const names = files.filter((file) => /\.h$/.test(file)).map((file) => basename(file, ".h"));
  expect(supportFor(names).definitions.length).toBe(names.length);
});

// The cost of fractions, beside plain C++ with the toolchain's `double` and `float`.
import { readFileSync } from "node:fs";
import { packagePath } from "../common/package-root.ts";
import type { Figure } from "./figure.ts";
import { callCycles, cyclesEach, measureCalls } from "./fraction-calls.ts";
import { compiled, defaultRun, measure } from "./subjects.ts";

const CALL_TARGETS: Record<string, number | undefined> = {
  sin: 2500,
  cos: 2500,
  "floor to an integer": 60,
  "round to an integer": 60,
};

/** Forty bodies under gravity, with a root, two quotients, a sine and a cosine each. */
export async function orbits(): Promise<Figure[]> {
  const inputs = defaultRun(50);
  const source = readFileSync(packagePath("bench", "orbits.ino"), "utf8");
  const double = await measure(source, inputs);
  const float = await measure(source.replace("#define REAL double", "#define REAL float"), inputs);
  const ours = await measure(compiled(packagePath("bench", "orbits.ts")).sketch, inputs);
  if (ours.hashes.join() !== double.hashes.join())
    throw new Error("orbits.ts draws other pictures than orbits.ino.");
  return [
    { name: "plain C++, double", value: double.meanCycles },
    { name: "plain C++, float", value: float.meanCycles },
    { name: "orbits.ts", value: ours.meanCycles, atMost: Math.min(350_000, float.meanCycles) },
  ];
}

export async function fractionCalls(): Promise<Figure[]> {
  const double = await callCycles("double");
  const float = await callCycles("float");
  return Object.entries(await callCycles("gbts::Double")).map(([call, value]) => ({
    name: `${call} (${double[call]}, ${float[call]})`,
    value,
    atMost: CALL_TARGETS[call] ?? double[call],
  }));
}

/** The first statement is an ordinary use. Any other takes the path that needs the most stack. */
const PARTS: Record<string, string[]> = {
  "(a + b) * a / b": ["result = (a + b) * a / b", "result = (a * 1e-310 + 1e-310) / b"],
  "a * 1e-310, a subnormal": ["result = a * 1e-310"],
  "sin of a large angle": ["result = gbts::sin(a * 1e9)"],
  pow: ["result = gbts::pow(b, a)"],
  "String(a)": ["whole = gbts::NumberText(a).text()[0]"],
  "a.toFixed(2)": ["whole = gbts::FixedText(a, 2).text()[0]"],
  'Number("3.25")': ['result = gbts::parseNumber("3.25")', 'result = gbts::parseNumber("1e23")'],
};

export async function fractionParts(): Promise<Figure[]> {
  const bare = await measureCalls("gbts::Double", ["result = b"]);
  const figures: Figure[] = [];
  for (const [name, statements] of Object.entries(PARTS)) {
    const run = await measureCalls("gbts::Double", statements);
    figures.push(
      { name: `${name}, cycles`, value: cyclesEach(run)[0] },
      { name: "  flash", value: run.flash - bare.flash },
      { name: "  stack", value: run.stack - bare.stack, atMost: 512 },
    );
  }
  return figures;
}

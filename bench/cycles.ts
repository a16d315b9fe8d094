// The figures that repeat exactly from run to run, which the tests hold to their targets.
import type { SketchSource } from "../emulator/backends/index.ts";
import type { RunInputs } from "../emulator/inputs.ts";
import { DRAWING_GROUPS } from "./drawing/figures.ts";
import type { Figure } from "./figure.ts";
import { fractionCalls, fractionParts, orbits } from "./fractions.ts";
import { HEAVY, REFILL, STEPS, TOP_SPEED, WIDE_FILL } from "./life-scenarios.ts";
import { callbacks, pool } from "./pool.ts";
import { compiled, defaultRun, handWritten, LIFE, measure, TUTORIAL } from "./subjects.ts";
import { cyclesIn, requireSameFrames, type Measured } from "./subjects.ts";

const FRAMES = 100;
/** What the default run took with seed 42 in the first release. */
const FIRST_RELEASE = 44_535;
const SEEDS = [42, 7, 2024];
const STEP_TARGETS = {
  stepConwayOnTorus: 12_000,
  stepConwayInWalls: 13_000,
  stepAnyRule: 50_000,
  stepWideConwayOnTorus: 44_000,
  stepWideConwayInWalls: 44_000,
};

const measureLife = (inputs: RunInputs): Promise<Measured> =>
  measure(compiled(LIFE).sketch, inputs);

async function defaultGame(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const seed of SEEDS) {
    const inputs = defaultRun(FRAMES, seed);
    const byHand = await measure(handWritten("handwritten", seed), inputs);
    const life = await measureLife(inputs);
    requireSameFrames("Life", life, byHand);
    figures.push(
      { name: `seed ${seed}, hand-written C++`, value: byHand.meanCycles },
      {
        name: `seed ${seed}, Life`,
        value: life.meanCycles,
        atMost: seed === 42 ? FIRST_RELEASE : byHand.meanCycles - 1,
      },
    );
  }
  const wide = (await measureLife(WIDE_FILL)).frameCycles.slice(-FRAMES);
  const value = Math.round(wide.reduce((sum, cycles) => sum + cycles) / FRAMES);
  return [...figures, { name: "the wide world's random fill", value, atMost: 200_000 }];
}

async function tutorial(): Promise<Figure[]> {
  const inputs = defaultRun(FRAMES);
  const plain = await measure(handWritten("tutorial"), inputs);
  const generated = await measure(compiled(TUTORIAL).sketch, inputs);
  const tuned = await measure(handWritten("handwritten"), inputs);
  requireSameFrames("bench/tutorial.ino", plain, tuned);
  requireSameFrames("examples/tutorial", generated, tuned);
  return [
    { name: "plain C++", value: plain.meanCycles },
    { name: "examples/tutorial", value: generated.meanCycles },
    { name: "ratio", value: generated.meanCycles / plain.meanCycles, atMost: 1.02 },
  ];
}

async function generation(): Promise<Figure[]> {
  const byHand = await measure(handWritten("handwritten"), defaultRun(FRAMES));
  const figures: Figure[] = [
    { name: "hand-written C++, Conway", value: cyclesIn(byHand, /^evolveHalf$/) / FRAMES },
  ];
  for (const name of Object.keys(STEP_TARGETS) as (keyof typeof STEP_TARGETS)[]) {
    const { inputs, calls } = STEPS[name];
    const cycles = cyclesIn(await measureLife(inputs), new RegExp(`^${name}$`));
    figures.push({ name, value: Math.round(cycles / calls), atMost: STEP_TARGETS[name] });
  }
  const unseen = cyclesIn(await measureLife(TOP_SPEED.inputs), TOP_SPEED.functions);
  const value = Math.round(unseen / TOP_SPEED.generations);
  return [...figures, { name: "a whole generation that is not shown", value, atMost: 14_000 }];
}

async function heavyFrames(): Promise<Figure[]> {
  const refillOf = async (sketch: SketchSource): Promise<number> =>
    (await measure(sketch, REFILL)).frameCycles.at(-1)!;
  const figures: Figure[] = [
    { name: "refill, hand-written C++", value: await refillOf(handWritten("handwritten")) },
    { name: "refill", value: await refillOf(compiled(LIFE).sketch), atMost: 1_000_000 },
  ];
  for (const [name, { frameCycles }] of await heavyRuns()) {
    // Frame 1 may set the scene from the desktop, which no console does.
    figures.push({ name, value: Math.max(...frameCycles.slice(1)), atMost: 600_000 });
  }
  return figures;
}

async function size(): Promise<Figure[]> {
  const refill = await measureLife(REFILL);
  const stack = Math.max(refill.stack, ...(await heavyRuns()).map(([, run]) => run.stack));
  return [
    { name: "static RAM", value: refill.staticRam, atMost: 10_240 },
    { name: "stack, deepest of the heavy frames", value: stack, atMost: 1024 },
    { name: "flash, without the library", value: refill.flash, atMost: 90_000 },
  ];
}

let heavy: Promise<[string, Measured][]> | undefined;

function heavyRuns(): Promise<[string, Measured][]> {
  const measureAll = async (): Promise<[string, Measured][]> => {
    const runs: [string, Measured][] = [];
    for (const [name, inputs] of Object.entries(HEAVY))
      runs.push([name, await measureLife(inputs)]);
    return runs;
  };
  return (heavy ??= measureAll());
}

export const CYCLE_GROUPS: Record<string, () => Promise<Figure[]>> = {
  "The default game, cycles a frame": defaultGame,
  "The tutorial's algorithm, cycles a frame": tutorial,
  "One generation, cycles": generation,
  "Life's worst frames, cycles": heavyFrames,
  "Life's size, bytes": size,
  "Orbits, cycles a frame": orbits,
  "One operation on fractions, cycles (plain double, plain float)": fractionCalls,
  "Parts of the code for fractions, cycles and bytes": fractionParts,
  "An array method over a loop by hand (cycles of each)": callbacks,
  "The pool, cycles": pool,
  ...DRAWING_GROUPS,
};

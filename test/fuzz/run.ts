// A long run of the fuzzer: npx tsx test/fuzz/run.ts --help
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { compare } from "./compare.ts";
import { fuzz } from "./fuzz.ts";
import { FAMILY_NAMES } from "./generator/families/index.ts";
import { framesOf } from "./plain.ts";
import { reduce } from "./reduce.ts";
import { causeOf, type Outcome } from "./verdicts.ts";

const command = new Command("fuzz")
  .description("Compare random programs in plain JavaScript, the emulator and C++.")
  .argument("[files...]", "compare these programs of an earlier run, in place of new ones")
  .option("--count <n>", "how many programs", Number, 1000)
  .option("--seed <n>", "of the first batch; each batch has the next", Number, 1)
  .option("--batch <n>", "how many programs share one build", Number, 25)
  .addOption(
    new Option("--families <names...>", "what the programs may use").choices([
      ...FAMILY_NAMES,
      "none",
    ]),
  )
  .option("--arm-every <n>", "one batch in so many also runs on arm; 0 for none", Number, 8)
  .option("--no-cpp", "leave the C++ out")
  .option("--keep <verdicts...>", "write the shortest program of each cause of these", ["failed"])
  .option("--reduce", "shrink each program that is kept")
  .option("--out <folder>", "where to write them", "build/fuzz")
  .parse();
const { count, seed, batch, families, armEvery, cpp, keep, out, ...options } = command.opts();

/** A program becomes a game, for the other commands, by this ending. */
const AS_GAME = /\n\/\/ As a game\n[^]*/;
const asGame = (program: string) => `${program.trimEnd()}

// As a game
let framesRun = 0;
export function loop(): void {
  if (framesRun++ < ${framesOf(program)}) run();
}
`;

const targetsOf = (at: number) =>
  !cpp ? [] : armEvery && at % armEvery === 0 ? ["host", "arm"] : ["host"];

async function* given(paths: string[]) {
  const read = (path: string) =>
    readFileSync(path, "utf8")
      .replace(/^(\/\/ (?!frames).*\n)+/, "")
      .replace(AS_GAME, "");
  const targets = targetsOf(0);
  for (const path of paths)
    yield { batchSeed: path, targets, outcomes: await compare([read(path)], targets) };
}

const totals = { agreed: 0, agreedOnArm: 0, faulted: 0, refused: 0, skipped: 0, failed: 0 };
const causes = new Map<string, { count: number; shortest: Outcome; path: string }>();

function write(path: string, { program, detail = "" }: Outcome): void {
  mkdirSync(out, { recursive: true });
  const heading = detail
    .split("\n")
    .slice(0, 8)
    .map((line) => `// ${line}\n`)
    .join("");
  writeFileSync(path, heading + asGame(program));
}

const batches =
  command.args.length > 0
    ? given(command.args)
    : fuzz({
        count,
        seed,
        batch,
        targetsOf,
        families: families?.filter((name) => name !== "none"),
      });
for await (const { batchSeed, targets, outcomes } of batches) {
  for (const outcome of outcomes) {
    const { verdict, program } = outcome;
    totals[verdict]++;
    if (verdict === "agreed" && targets.includes("arm")) totals.agreedOnArm++;
    if (verdict === "agreed") continue;
    const path = join(out, `${verdict}-${causes.size + 1}.ts`);
    const known = causes.get(causeOf(outcome)) ?? { count: 0, shortest: outcome, path };
    causes.set(causeOf(outcome), known);
    known.count++;
    if (program.length > known.shortest.program.length) continue;
    known.shortest = outcome;
    if (keep.includes(verdict)) write(known.path, outcome);
  }
  console.log(`${batchSeed}: ${JSON.stringify(totals)}`);
}

for (const [cause, { count, shortest, path }] of [...causes].sort(([a], [b]) =>
  a.localeCompare(b),
)) {
  const isKept = keep.includes(shortest.verdict);
  if (isKept && options.reduce) write(path, await reduce(shortest));
  console.log(`${String(count).padStart(6)} ${cause}${isKept ? ` (${path})` : ""}`);
}
process.exitCode = totals.failed > 0 ? 1 : 0;

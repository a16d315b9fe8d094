// How long the compiler takes, in seconds of processor time. Each figure is a median.
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../common/package-root.ts";
import { withScratchFolder } from "../common/scratch-folder.ts";
import { editableCopy, EDITED_GAMES } from "./editing.ts";
import { median, type Figure } from "./figure.ts";

const RUNS = 5;
/** An older compiler takes many seconds over each of the large inputs. */
const LARGE_RUNS = 3;

const seconds = ({ user, system }: NodeJS.CpuUsage): number => (user + system) / 1e6;
const medianOf = (runs: number, measure: (run: number) => number): number =>
  median(Array.from({ length: runs }, (_, run) => measure(run)));

const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.cpuUsage())))';

/** A new process of that checkout's `gbts`, from its start to the sketch on disk. */
function coldBuild(checkout: string, entry: string, runs: number): Promise<number> {
  const build = ["--import", REPORT_USAGE, join(checkout, "bin", "gbts.js"), "build", entry];
  return withScratchFolder((folder) =>
    medianOf(runs, (run) => {
      const args = [...build, "--out", join(folder, `Sketch${run}`)];
      const printed = execFileSync(process.execPath, args, { encoding: "utf8" });
      return seconds(JSON.parse(printed.trim().split("\n").at(-1)!));
    }),
  );
}

function coldBuildOf(checkout: string, source: string): Promise<number> {
  return withScratchFolder((folder) => {
    writeFileSync(join(folder, "main.ts"), source);
    return coldBuild(checkout, join(folder, "main.ts"), LARGE_RUNS);
  });
}

/** Outside its project, since a checkout runs its own generator far quicker than another's. */
function coldBuildOfCopy(checkout: string, entry: string): Promise<number> {
  return withScratchFolder((folder) => {
    cpSync(dirname(entry), folder, { recursive: true });
    return coldBuild(checkout, join(folder, basename(entry)), RUNS);
  });
}

/** What `gbts play` does when a file is saved: compile again, and make the page's script. */
async function rebuild(checkout: string, game: string, sources = checkout): Promise<number> {
  const compiler = pathToFileURL(join(checkout, "codegen", "index.ts")).href;
  const { compile }: typeof import("../codegen/index.ts") = await import(compiler);
  return withScratchFolder((folder) => {
    const { entry, markWith } = editableCopy(folder, game, sources);
    const build = (): unknown => compile(entry, { defersSketch: true }).game!.script();
    build();
    return medianOf(RUNS, (run) => {
      markWith(run);
      const start = process.cpuUsage();
      build();
      return seconds(process.cpuUsage(start));
    });
  });
}

const TABLE = `import { gb, type u8 } from "gamebuino-ts";
const ART: readonly u8[] = [${Array.from({ length: 170_000 }, (_, at) => (at * 37) % 251)}];
export function loop(): void { console.log(ART[gb.frameCount % ART.length]); }`;

const branches = (count: number): string => `let n = 0;
export function loop(): void {
${Array.from({ length: count }, (_, at) => `  if (n < ${at + 1}) n = (n + ${at}) & 1023;`).join("\n")}
}`;

export async function compileTimes(): Promise<Figure[]> {
  const ours = packagePath();
  const life = packagePath(EDITED_GAMES.Life);
  return [
    { name: "gbts build from cold", value: await coldBuild(ours, life, RUNS), atMost: 3 },
    { name: "rebuild on save", value: await rebuild(ours, EDITED_GAMES.Life), atMost: 0.3 },
    { name: "the same for Hopper", value: await rebuild(ours, EDITED_GAMES.Hopper) },
    { name: "a table of 170,000 numbers, from cold", value: await coldBuildOf(ours, TABLE) },
    ...(await growth(ours)),
  ];
}

/** Less the time of starting, four times the statements should take four times as long. */
async function growth(checkout: string): Promise<Figure[]> {
  const none = await coldBuildOf(checkout, branches(0));
  const some = await coldBuildOf(checkout, branches(1000));
  const many = await coldBuildOf(checkout, branches(4000));
  return [
    { name: "1,000 ifs in a function, from cold", value: some },
    {
      name: "4,000 ifs over 1,000, less the start",
      value: (many - none) / (some - none),
      atMost: 5,
    },
  ];
}

/** Both compilers get the other checkout's Life. The targets are those against release 0.1.0. */
export async function speedUpsOver(folder: string): Promise<Figure[]> {
  const theirs = resolve(folder);
  const life = EDITED_GAMES.Life;
  const rows: [string, number | undefined, (checkout: string) => Promise<number>][] = [
    ["rebuild on save", 2.5, (checkout) => rebuild(checkout, life, theirs)],
    ["gbts build from cold", 1.4, (checkout) => coldBuildOfCopy(checkout, join(theirs, life))],
    ["a table of 170,000 numbers", 6, (checkout) => coldBuildOf(checkout, TABLE)],
    ["1,000 ifs in a function", undefined, (checkout) => coldBuildOf(checkout, branches(1000))],
  ];
  const figures: Figure[] = [];
  for (const [name, atLeast, measure] of rows) {
    const [old, now] = [await measure(theirs), await measure(packagePath())];
    figures.push(
      { name: `${name}, there`, value: old },
      { name: `${name}, here`, value: now },
      { name: "times as fast", value: old / now, atLeast },
    );
  }
  return figures;
}

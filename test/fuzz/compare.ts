import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { transformSync } from "esbuild";
import { compile, formatDiagnostic, type CompiledGame } from "../../codegen/index.ts";
import { removeFolder, scratchFolder } from "../../emulator/backends/cache.ts";
import { prepare, record, type Target } from "../../emulator/backends/index.ts";
import { gameFromScript } from "../../emulator/checks/load.ts";
import { HeadlessConsole } from "../../emulator/console/index.ts";
import { Fault } from "../../emulator/fault.ts";
import { inputsOf } from "../support/run-inputs.ts";

export interface Outcome {
  program: string;
  /** Only `failed` is a bug: the contract allows a refusal and a fault. */
  verdict: "agreed" | "faulted" | "refused" | "failed";
  detail?: string;
}

/**
 * Runs programs as plain JavaScript, on the checked emulator and as C++. They become the modules of
 * one game, whose `receive` runs one of them, so that the C++ compiler starts only once.
 */
export async function compare(programs: string[], targets: Target[]): Promise<Outcome[]> {
  if (programs.length === 0) return [];
  const settled = new Map<number, Outcome>();
  const settle: Settle = (at, verdict, detail) => {
    if (!settled.has(at)) settled.set(at, { program: programs[at], verdict, detail });
  };
  try {
    await compareTogether(programs, targets, settle);
  } catch (error) {
    // Nothing says which program is to blame, so each half is tried alone.
    const rest = programs.filter((_, at) => !settled.has(at));
    if (rest.length === 1 && programs.length === 1)
      return [{ program: rest[0], verdict: "failed", detail: describe(error) }];
    const half = Math.ceil(rest.length / 2);
    const outcomes = [
      ...(await compare(rest.slice(0, half), targets)),
      ...(await compare(rest.slice(half), targets)),
    ];
    if (!outcomes.some(({ verdict }) => verdict === "failed")) {
      const detail = `Only together with the others:\n${describe(error)}`;
      outcomes[0] = { program: rest.join("// ----\n"), verdict: "failed", detail };
    }
    return [...settled.values(), ...outcomes];
  }
  const rest = programs.filter((_, at) => !settled.has(at));
  return [...settled.values(), ...(await compare(rest, targets))];
}

type Settle = (at: number, verdict: Outcome["verdict"], detail?: string) => void;
class Disagreement extends Error {}

const describe = (error: Error) => (error instanceof Disagreement ? error.message : error.stack);
const numberIn = (file: string) => Number(/^p(\d+)\.ts$/.exec(basename(file))?.[1] ?? NaN);

/** Programs that are left unsettled were held up by another, and need a new game. */
async function compareTogether(programs: string[], targets: Target[], settle: Settle) {
  const { game, diagnostics } = compileTogether(programs);
  for (const each of diagnostics.filter(({ severity }) => severity === "error")) {
    const at = numberIn(each.location?.file ?? "");
    if (Number.isNaN(at)) throw new Disagreement(formatDiagnostic(each));
    settle(at, "refused", formatDiagnostic(each));
  }
  const logs = game && runChecked(game, programs.length, settle);
  if (!logs) return;

  const plain = programs.map(loadPlain);
  expectSame("JavaScript's start", logs.start, plain.map(({ start }) => start).join(""));
  for (const [at, log] of logs.runs) {
    const difference = differenceOf("JavaScript", log, plain[at].run());
    if (difference) settle(at, "failed", difference);
  }
  const words = [...logs.runs.keys()];
  const messages = words.map((word, index) => ({ frame: index + 2, words: [word] }));
  for (const target of targets) {
    const { backend, warnings } = await prepare(target, game);
    if (warnings) throw new Disagreement(`${target} warns:\n${warnings}`);
    const { frames, failure } = await record(backend, inputsOf(words.length + 1, { messages }));
    if (failure && frames.length === 0) throw new Disagreement(`${target}: ${failure.message}`);
    expectSame(`${target}'s start`, logs.start, frames[0].log);
    for (const [index, at] of words.entries()) {
      const frame = frames[index + 1];
      if (!frame) return settle(at, "failed", `${target}: ${failure!.message}`);
      const difference = differenceOf(target, logs.runs.get(at)!, frame.log);
      if (difference) settle(at, "failed", difference);
    }
  }
  for (const at of words) settle(at, "agreed");
}

export function compileTogether(programs: string[]) {
  const folder = scratchFolder();
  const entry = [
    ...programs.map((_, at) => `import { run as run${at} } from "./p${at}.ts";`),
    "export function loop(): void {}",
    "export function receive(word: number): void {",
    ...programs.map((_, at) => `  if (word === ${at}) run${at}();`),
    "}",
  ];
  writeFileSync(join(folder, "main.ts"), entry.join("\n"));
  programs.forEach((program, at) => writeFileSync(join(folder, `p${at}.ts`), program));
  try {
    return compile(join(folder, "main.ts"));
  } finally {
    removeFolder(folder);
  }
}

function runChecked(game: CompiledGame, count: number, settle: Settle) {
  const attempt = <T>(work: () => T): T | undefined => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      settle(numberIn(error.location!.file), "faulted", error.message);
    }
  };
  const running = attempt(() => new HeadlessConsole(gameFromScript(game.script())));
  if (!running) return undefined;
  const logs = { start: running.log, runs: new Map<number, string>() };
  for (let at = 0; at < count; at++) {
    attempt(() => (running.step(0, [at]), logs.runs.set(at, running.log)));
  }
  return logs;
}

/** The program with nothing but its types removed. */
function loadPlain(program: string) {
  const { code } = transformSync(program, { loader: "ts", target: "es2022" });
  let log = "";
  const console = { log: (...values: unknown[]) => (log += `${values.join(" ")}\n`) };
  const body = `"use strict"; ${code.replace(/^export /m, "")}; return run;`;
  const run = new Function("console", body)(console);
  return { start: log, run: () => ((log = ""), run(), log) };
}

function differenceOf(name: string, checked: string, other: string): string | undefined {
  if (checked === other) return undefined;
  const [ours, theirs] = [checked, other].map((log) => log.split("\n"));
  const at = ours.findIndex((line, index) => line !== theirs[index]);
  return `${name} differs: it logs \`${theirs[at]}\` where the emulator logs \`${ours[at]}\``;
}

function expectSame(name: string, checked: string, other: string): void {
  const difference = differenceOf(name, checked, other);
  if (difference) throw new Disagreement(difference);
}

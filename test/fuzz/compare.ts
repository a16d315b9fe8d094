import { formatDiagnostic, type CompiledGame } from "../../codegen/index.ts";
import { BuildFailure, prepare, record, type Target } from "../../emulator/backends/index.ts";
import { gameFromScript } from "../../emulator/checks/load.ts";
import { HeadlessConsole } from "../../emulator/console/index.ts";
import { Fault } from "../../common/fault.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { blameLines, compileTogether, programIn } from "./batch.ts";
import { loadPlain } from "./plain.ts";

export interface Outcome {
  program: string;
  /** Only `failed` is a bug: the contract allows a refusal and a fault. */
  verdict: "agreed" | "faulted" | "refused" | "failed";
  detail?: string;
}

type Settle = (at: number, verdict: Outcome["verdict"], detail?: string) => void;

/** What the checked emulator logged at the start, and for each program that ran to its end. */
interface Logs {
  start: string;
  runs: Map<number, string>;
}

/** Runs programs as plain JavaScript, on the checked emulator and as C++. */
export async function compare(programs: string[], targets: Target[]): Promise<Outcome[]> {
  if (programs.length === 0) return [];
  const settled = new Map<number, Outcome>();
  const settle: Settle = (at, verdict, detail) => {
    const isNews =
      !settled.has(at) || (verdict === "failed" && settled.get(at)!.verdict !== verdict);
    if (isNews) settled.set(at, { program: programs[at], verdict, detail });
  };
  const error = await compareTogether(programs, targets, settle).catch((thrown) => thrown);
  const rest = programs.filter((_, at) => !settled.has(at));
  if (!error) return [...settled.values(), ...(await compare(rest, targets))];
  const failure: Outcome = { program: programs.join("\n"), verdict: "failed", detail: error.stack };
  if (programs.length === 1) return [failure];

  // Nothing says which program is to blame, so each half is tried alone.
  const half = Math.ceil(programs.length / 2);
  const outcomes = [
    ...(await compare(programs.slice(0, half), targets)),
    ...(await compare(programs.slice(half), targets)),
  ];
  const needsBoth = outcomes.every(({ verdict }) => verdict !== "failed");
  return needsBoth ? [failure, ...outcomes.slice(1)] : outcomes;
}

/** Programs that are left unsettled were held up by another, and need a new game. */
async function compareTogether(programs: string[], targets: Target[], settle: Settle) {
  const { game, diagnostics } = compileTogether(programs);
  for (const each of diagnostics.filter(({ severity }) => severity === "error")) {
    settle(programIn(each.location?.file, each.message), "refused", formatDiagnostic(each));
  }
  const logs = game && runChecked(game, programs.length, settle);
  if (!logs) return;

  const plain = programs.map(loadPlain);
  expectSame("JavaScript's start", logs.start, plain.map(({ start }) => start).join(""));
  for (const [at, log] of logs.runs) {
    const difference = differenceOf("JavaScript", log, plain[at].run());
    if (difference) settle(at, "failed", difference);
  }
  for (const target of targets) if (!(await runSketch(target, game, logs, settle))) return;
  for (const at of logs.runs.keys()) settle(at, "agreed");
}

function runChecked(game: CompiledGame, count: number, settle: Settle): Logs | undefined {
  const attempt = <T>(work: () => T): T | undefined => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      settle(programIn(error.location?.file, error.message), "faulted", error.message);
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

/** Returns whether every program had its turn. */
async function runSketch(target: Target, game: CompiledGame, logs: Logs, settle: Settle) {
  const blame = (messages: string) => {
    for (const [at, message] of blameLines(game.sketch.ino, messages)) {
      // A warning about a program that faults may well be about the fault.
      const isFair = !logs.runs.has(at) && !message.includes(": error");
      if (!isFair) settle(at, "failed", `${target}: ${message}`);
    }
  };
  const built = await prepare(target, game).catch((error) => {
    if (!(error instanceof BuildFailure)) throw error;
    blame(error.message);
  });
  if (!built) return false;
  if (built.warnings) blame(built.warnings);

  const words = [...logs.runs.keys()];
  const messages = words.map((word, index) => ({ frame: index + 2, words: [word] }));
  const { frames, failure } = await record(built.backend, inputsOf(words.length + 1, { messages }));
  if (frames.length === 0) throw new Error(`${target}: ${failure!.message}`);
  expectSame(`${target}'s start`, logs.start, frames[0].log);
  for (const [index, at] of words.entries()) {
    const frame = frames[index + 1];
    const difference = frame
      ? differenceOf(target, logs.runs.get(at)!, frame.log)
      : `${target}: ${failure!.message}`;
    if (difference) settle(at, "failed", difference);
    if (!frame) return false;
  }
  return true;
}

function differenceOf(name: string, checked: string, other: string): string | undefined {
  if (checked === other) return undefined;
  const [ours, theirs] = [checked, other].map((log) => log.split("\n"));
  const at = ours.findIndex((line, index) => line !== theirs[index]);
  return `${name} differs: it logs \`${theirs[at]}\` where the emulator logs \`${ours[at]}\``;
}

function expectSame(name: string, checked: string, other: string): void {
  const difference = differenceOf(name, checked, other);
  if (difference) throw new Error(difference);
}

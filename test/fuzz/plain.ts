// The reference: a program with nothing but its types removed, run by this JavaScript engine.
import { runInThisContext, Script } from "node:vm";
import { transformSync } from "esbuild";
import { ts } from "ts-morph";
import { portableMath } from "../../common/math/index.ts";
import { RISK } from "./generator/risks.ts";

export interface PlainRun {
  /** What the module's start logged, and then each frame, as far as the program got. */
  logs: string[];
  /** Why it got no further. */
  thrown?: string;
  /** The marked risks that went wrong. One with a `line` explains a fault on that line alone. */
  mishaps: { frame: number; line?: number }[];
}

const MOST_CHARACTERS = 200_000;
const MATH = Object.assign(Object.create(Math), portableMath);

export const framesOf = (program: string): number =>
  Number(/^\/\/ frames: (\d+)/.exec(program)?.[1] ?? 1);

function withProbes(program: string): string {
  const probed = (text: string, at: number) =>
    text.replace(
      RISK,
      (_, kind, test) => `__probe((v) => ${test}, ${kind === "risk" ? undefined : at + 1})`,
    );
  return program.split("\n").map(probed).join("\n");
}

/** `**` also becomes `Math.pow`, which is ours. */
function withoutTypes(program: string): string {
  // esbuild is much the quicker, but it does not hoist a function from one clause to the others.
  if (/^\s*case .*:\s+function /m.test(program))
    return ts.transpile(program, { target: ts.ScriptTarget.ES2015, useDefineForClassFields: true });
  const supported = { "exponent-operator": false };
  return transformSync(program, { loader: "ts", target: "es2022", supported }).code;
}

/** Gives nothing for a program that is no TypeScript, logs too much or runs too long. */
export function runPlain(program: string, timeout = 5000): PlainRun | undefined {
  const run: PlainRun = { logs: [""], mishaps: [] };
  let characters = 0;
  const log = (...values: unknown[]) => {
    const line = `${values.map(String).join(" ")}\n`;
    run.logs[run.logs.length - 1] += line;
    if ((characters += line.length) > MOST_CHARACTERS) throw new Error("The log is too long.");
  };
  const probe = (holds: (value: unknown) => boolean, line?: number) => (value: unknown) => {
    if (!holds(value)) run.mishaps.push({ frame: run.logs.length - 1, line });
    return value;
  };
  const play = (start) => {
    try {
      const frame = start({ log }, MATH, probe);
      while (run.logs.push("") <= framesOf(program) + 1) frame();
      run.logs.pop();
    } catch (error) {
      run.thrown = String(error);
    }
  };
  try {
    const code = withoutTypes(withProbes(program)).replace(/^export /m, "");
    const start = runInThisContext(
      `(console, Math, __probe) => { "use strict"; ${code}; return run; }`,
    );
    withTimeout(() => play(start), timeout);
  } catch {
    return undefined;
  }
  return characters > MOST_CHARACTERS ? undefined : run;
}

const CALL = new Script("globalThis.fuzzedProgram()");

function withTimeout(work: () => void, timeout: number): void {
  Object.assign(globalThis, { fuzzedProgram: work });
  CALL.runInThisContext({ timeout });
}

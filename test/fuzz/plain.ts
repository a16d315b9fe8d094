import { transformSync } from "esbuild";

/** Starts a program with nothing but its types removed. Gives what it logs then, and when run. */
export function loadPlain(program: string) {
  const { code } = transformSync(program, { loader: "ts", target: "es2022" });
  let log = "";
  const console = { log: (...values: unknown[]) => void (log += `${values.join(" ")}\n`) };
  const body = `"use strict"; ${code.replace(/^export /m, "")}; return run;`;
  const run = new Function("console", body)(console);
  return { start: log, run: () => ((log = ""), run(), log) };
}

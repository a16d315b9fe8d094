import { setFlagsFromString } from "node:v8";
import { compile, type Compilation } from "../codegen/index.ts";

/**
 * Compiles for a command that will not do so again. V8's inlining takes a third of that run's CPU
 * time, and the run ends before it pays.
 */
export function compileOnce(entry: string): Compilation {
  setFlagsFromString("--no-turbo-inlining");
  try {
    return compile(entry);
  } finally {
    setFlagsFromString("--turbo-inlining");
  }
}

import { setFlagsFromString } from "node:v8";
import { compile, type Compilation } from "../../codegen/index.ts";
import { poolSetting } from "../../common/manifest.ts";

/**
 * Compiles for a command that will not do so again. That run ends before V8's optimiser pays for
 * its CPU time, so the baseline compiler takes its place meanwhile.
 */
export function compileOnce(entry: string): Compilation {
  setFlagsFromString("--no-opt --always-sparkplug");
  try {
    return compile(entry, { poolBytes: poolSetting(entry) });
  } finally {
    setFlagsFromString("--opt --no-always-sparkplug");
  }
}

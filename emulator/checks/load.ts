import * as facade from "../facade/index.ts";
import type { Game, GameExports, GameScript } from "../../common/game.ts";
import { makeChecks, type Checks } from "./checks.ts";

/** What a script's code is the body of. */
type Linker = (
  checks: Checks,
  library: typeof facade,
) => () => { entry: GameExports; modules: Record<string, object> };

/**
 * The game's exports also have `modules`: each file's exports, by path from the entry's folder.
 * `maxSeconds` stops a frame by the clock as well, so the outcome may differ between machines.
 */
export function gameFromScript(script: GameScript, maxSeconds = Infinity): Game {
  const checks = makeChecks(script, maxSeconds);
  const link = new Function("checks", "facade", script.code) as Linker;
  const start = checks.entrance(link(checks, facade));
  return () => {
    const { entry, modules } = start();
    // Copying the values would freeze each exported `let`.
    return Object.defineProperties({ modules }, Object.getOwnPropertyDescriptors(entry)) as never;
  };
}

import type { CheckName, GameScript } from "../../common/game.ts";
import { withElementBytes } from "../facade/storage.ts";
import { newPool } from "../pool/index.ts";
import { arrayChecks } from "./arrays.ts";
import { callChecks } from "./calls.ts";
import { numberChecks } from "./numbers.ts";
import { objectChecks } from "./objects.ts";
import { Run } from "./run.ts";
import { textChecks } from "./texts.ts";

export type Checks = ReturnType<typeof makeChecks>;

/**
 * The functions that a checked game calls. Most pass a value through unchanged. The common ones
 * stay tiny, and leave the wording to others, so that the engine inlines them.
 */
export function makeChecks(script: GameScript, maxSeconds: number) {
  const run = new Run(script.sites);
  return {
    ...numberChecks(run),
    ...objectChecks(run),
    ...arrayChecks(run),
    ...textChecks(run),
    ...callChecks(run, script.stackRoom, maxSeconds),
    withElementBytes,
    newPool: newPool.bind(undefined, run),
    /** Stands in for parentheses: see `Plan` in codegen/checked/plan.ts. */
    first: <T>(value: T): T => value,
  } satisfies Record<CheckName, unknown>;
}

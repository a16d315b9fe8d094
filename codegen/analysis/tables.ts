import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import { constantNumber } from "../ir/constants.ts";
import { includes } from "../ir/integers.ts";
import { declaredStorage } from "../ir/types.ts";
import type { Flow } from "./flows.ts";
import { limitOfSlot } from "./signedness.ts";

/** Refuses a constant in an array or object literal that its declared storage cannot hold. */
export function checkTables(flows: Flow[], found: Diagnostics): void {
  for (const { slot, value, how, wraps } of flows) {
    const storage = declaredStorage(slot);
    const constant = how === "part" && !wraps ? constantNumber(value) : undefined;
    if (!storage || constant === undefined || includes(limitOfSlot(slot), constant)) continue;
    found.report(problems.doesNotFit(constant, storage), value.node);
  }
}

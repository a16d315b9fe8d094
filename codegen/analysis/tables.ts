import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import { constantNumber } from "../ir/constants.ts";
import { includes } from "../ir/integers.ts";
import type { Flow } from "./flows.ts";
import type { Signedness } from "./signedness.ts";
import { ts } from "ts-morph";

/** Refuses a constant in an array or object literal that its declared storage cannot hold. */
export function checkTables(
  flows: readonly Flow[],
  signedness: Signedness,
  found: Diagnostics,
): void {
  for (const { slot, value, how, wraps, container } of flows) {
    const constant = how === "part" && !wraps && slot.declared ? constantNumber(value) : undefined;
    if (constant === undefined || includes(signedness.limitOfSlot(slot), constant)) continue;
    const whole = container!.node;
    const isSpelt = container!.form === "table" && whole && ts.isArrayLiteralExpression(whole);
    const node = isSpelt ? whole.elements[container!.values.indexOf(constant)] : value.node;
    found.report(problems.doesNotFit(constant, slot.declared!), node ?? whole);
  }
}

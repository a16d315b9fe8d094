import type { ts } from "ts-morph";
import type { PoolSite } from "../../../common/pool.ts";
import type { Analysed } from "../../analysis/index.ts";
import type { PoolPlan } from "../../pool/index.ts";
import type { Plan } from "../plan.ts";
import { poolCall } from "./calls.ts";
import { Charges, loopDeclaring } from "./charges.ts";
import { collectingClasses, planFunctions, planLoops, type TurnBoxes } from "./scopes.ts";
import { Sites, type Site } from "./sites.ts";

/** Pairs are made of an iterator before anything counts them. */
const isEach = ({ as }: Site): boolean => as === "each";

/** Makes the script count what the console's pool holds, and gives the places that allocate. */
export function planPoolCount(plan: Plan, analysed: Analysed, pool: PoolPlan): PoolSite[] {
  const { all } = new Sites(analysed);
  const charges = new Charges(plan);
  const boxes = new Map<ts.Node, TurnBoxes>();
  const [ofBodies, ofValues] = [
    all.filter(({ as }) => as === "box"),
    all.filter(({ as }) => as !== "box"),
  ];
  for (const site of ofBodies) {
    const { node, cost } = site;
    const loop = loopDeclaring(node);
    charges.add(site);
    if (!loop) continue;
    const { words = 0, charges: earlier = "" } = boxes.get(loop) ?? {};
    const charge = poolCall(plan, "box", charges.described.length - 1, `() => ${node.getText()}`);
    boxes.set(loop, { words: words + cost.words, charges: `${earlier}${charge};` });
  }
  planFunctions(
    plan,
    analysed,
    pool,
    all.some(({ as }) => as === "rest"),
  );
  planLoops(plan, analysed, pool, boxes);
  for (const site of [...ofValues.filter(isEach), ...ofValues.filter((each) => !isEach(each))])
    charges.add(site);
  for (const node of collectingClasses(analysed, pool)) {
    const call = poolCall(plan, "constructing", charges.describe(node, { words: 0 }), "this");
    const [first] = node.members;
    if (first) plan.wrap(first, "pool self", (text) => `#${plan.marker}self = ${call}; ${text}`);
  }
  return charges.described;
}

import { ts } from "ts-morph";
import type { Analysed } from "../../analysis/index.ts";
import type { Fn, Loop, Variable } from "../../ir/nodes.ts";
import { walk } from "../../ir/statements.ts";
import type { PoolPlan } from "../../pool/index.ts";
import { rootsAfter, rootsOf } from "../../pool/scopes.ts";
import { withoutParentheses } from "../../source/syntax.ts";
import type { Plan, Wrapper } from "../plan.ts";
import { poolCall, readersOf } from "./calls.ts";

// The emulator may free less than the console, never more. The instances of a generic function
// share their source, so it frees only where all of them do.

function releasing(plan: Plan): Wrapper {
  return (text) => {
    const mark = plan.temporary();
    return `const ${mark} = ${poolCall(plan, "mark")}; try { ${text} } finally { ${poolCall(plan, "release", mark)}; }`;
  };
}

function instancesOf({ program }: Analysed): Map<ts.Node, Fn[]> {
  const instances = new Map<ts.Node, Fn[]>();
  for (const fn of program.bodies.keys())
    if (fn.node) instances.set(fn.node, [...(instances.get(fn.node) ?? []), fn]);
  return instances;
}

export function planFunctions(
  plan: Plan,
  analysed: Analysed,
  pool: PoolPlan,
  hasRests: boolean,
): void {
  for (const [node, all] of instancesOf(analysed)) {
    if (all.some(pool.releases) && all.every((fn) => pool.scopes.canRelease(fn)))
      plan.wrapBody(node, "pool release", releasing(plan));
    const rest = hasRests && all[0].hasRest && (node as ts.SignatureDeclaration).parameters?.at(-1);
    if (!rest) continue;
    const name = ts.isIdentifier(rest.name)
      ? rest.name.text
      : `${plan.marker}parameter${rest.parent.parameters.length - 1}`;
    plan.wrapBody(node, "pool rest", (text) => `${poolCall(plan, "takingRest", name)}; ${text}`);
  }
}

/** The loops that every instance of their function has, by their node. */
function sharedLoops(analysed: Analysed): Map<ts.Node, Loop[]> {
  const shared = new Map<ts.Node, Loop[]>();
  for (const all of instancesOf(analysed).values()) {
    const byInstance = all.map((fn) => {
      const loops: Loop[] = [];
      walk(analysed.program.bodies.get(fn)!, {
        statement: (each) => void (each.kind === "loop" && each.node && loops.push(each)),
      });
      return loops;
    });
    for (const { node } of byInstance[0]) {
      const found = byInstance.map((loops) => loops.filter((each) => each.node === node));
      if (found.every(({ length }) => length > 0)) shared.set(node!, found.flat());
    }
  }
  return shared;
}

const namesOf = (variables: Variable[]): Set<string> =>
  new Set(variables.filter((each) => !each.synthetic).map((each) => each.name));

/** The boxes that a loop's own variables get anew for each turn. */
export interface TurnBoxes {
  readonly words: number;
  readonly charges: string;
}

export function planLoops(
  plan: Plan,
  analysed: Analysed,
  pool: PoolPlan,
  boxes: ReadonlyMap<ts.Node, TurnBoxes>,
): void {
  const loops = sharedLoops(analysed);
  for (const [node, all] of loops) {
    const releases =
      all.some((each) => pool.policyOf(each)!.releases) &&
      all.every((each) => pool.scopes.canReleaseTurn(each));
    const callback = ts.isCallExpression(node) && callbackOf(node);
    if (releases && callback)
      plan.wrap(callback, "pool release", (text) => poolCall(plan, "releasing", text));
    else if (releases && ts.isIterationStatement(node, false))
      plan.wrapBody(node, "pool release", releasing(plan));
  }
  // These come after a turn's collection and before its mark, as the console makes them after the turn.
  for (const [node, { charges }] of boxes)
    plan.wrapBody(node, "pool boxes", (text) => `${charges} { ${text} }`);
  for (const [node, all] of loops) {
    if (!all.some((each) => pool.policyOf(each)!.collects)) continue;
    const [during, after] = [rootsOf, rootsAfter].map((find) =>
      namesOf(all.flatMap((each) => find(each, analysed.memory))),
    );
    if (ts.isCallExpression(node)) planCallbackRegion(plan, node, during);
    if (!ts.isIterationStatement(node, false)) continue;
    const region = plan.temporary();
    const start = `const ${region} = ${poolCall(plan, "region", boxes.get(node)?.words ?? 0)};`;
    plan.wrapBody(
      node,
      "pool region",
      (text) => `${region}.beforeTurn(${[...during].join(", ")}); { ${text} }`,
    );
    plan.wrap(
      node,
      "pool region",
      (text) => `{ ${start} ${text}; ${region}.afterLoop(${[...after].join(", ")}); }`,
    );
  }
}

const methodOf = ({ expression }: ts.CallExpression): string =>
  (withoutParentheses(expression) as ts.PropertyAccessExpression).name?.text ?? "";

function callbackOf(node: ts.CallExpression): ts.Expression | undefined {
  const given = node.arguments[methodOf(node) === "from" ? 1 : 0];
  return given && !ts.isSpreadElement(given) ? given : undefined;
}

function planCallbackRegion(plan: Plan, node: ts.CallExpression, roots: Set<string>): void {
  const [callback, method] = [callbackOf(node), methodOf(node)];
  if (!callback) return;
  const keeps = /^(map|flatMap|from)$/.test(method)
    ? "results"
    : method === "filter"
      ? "items"
      : "nothing";
  let region = "";
  plan.wrap(callback, "pool region", (text) => {
    region = plan.local();
    return `${plan.call("first", `${region} = ${poolCall(plan, "region")}`)}.turns("${keeps}", ${text}, ${readersOf(roots)})`;
  });
  plan.wrap(node, "pool region", (text) => {
    const result = plan.local();
    return plan.inOrder(`${result} = ${text}`, `${region}.afterLoop(${result})`);
  });
}

/** The classes whose constructors may reach a loop that collects. */
export function collectingClasses(
  { program, calls }: Analysed,
  pool: PoolPlan,
): Set<ts.ClassDeclaration> {
  const collecting = new Set<Fn>();
  for (const [fn, body] of program.bodies)
    walk(body, {
      statement: (each) =>
        void (each.kind === "loop" && pool.policyOf(each)!.collects && collecting.add(fn)),
    });
  const constructors = [...program.bodies.keys()].filter(
    (fn) =>
      fn.role === "constructor" &&
      [fn, ...calls.reachedFrom(fn)].some((each) => collecting.has(each)),
  );
  return new Set(
    constructors.flatMap(({ node }) => ts.findAncestor(node, ts.isClassDeclaration) ?? []),
  );
}

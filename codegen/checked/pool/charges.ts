import { ts } from "ts-morph";
import type { PoolSite } from "../../../common/pool.ts";
import { withoutCasts, withoutParentheses } from "../../source/syntax.ts";
import { targetIn } from "../places.ts";
import type { Plan, Wrapper } from "../plan.ts";
import { poolCall, readersOf } from "./calls.ts";
import type { Cost, Site } from "./sites.ts";

type Calling = ts.CallExpression | ts.NewExpression;

/** Of an object, only those that other properties follow: the rest is counted at its end. */
function spreadsIn(node: ts.Node): ts.Expression[] {
  const spreads = ts.isObjectLiteralExpression(node)
    ? node.properties.slice(0, -1).filter(ts.isSpreadAssignment)
    : ts.isCallExpression(node)
      ? node.arguments.filter(ts.isSpreadElement)
      : [];
  return spreads.map((each) => each.expression);
}

const receiverOf = (call: ts.CallExpression): ts.Expression =>
  (withoutParentheses(call.expression) as ts.PropertyAccessExpression).expression;

/** The `for` loop that gives a variable a new binding for each turn, if there is one. */
export function loopDeclaring(name: ts.Node): ts.ForStatement | undefined {
  const list = ts.findAncestor(
    name,
    (each) => ts.isVariableDeclarationList(each) || ts.isParameter(each),
  );
  return list && ts.isForStatement(list.parent) ? list.parent : undefined;
}

/** Tells the script's pool of all that the console makes. */
export class Charges {
  readonly described: PoolSite[] = [];

  constructor(private readonly plan: Plan) {}

  describe(node: ts.Node, cost: Cost): number {
    return this.described.push({ at: this.plan.siteOf(node), ...cost }) - 1;
  }

  private call(method: string, ...values: (string | number)[]): string {
    return poolCall(this.plan, method, ...values);
  }

  add(site: Site): void {
    const { plan } = this;
    const { node, as } = site;
    const cost = { ...site.cost, isHidden: as === "hidden" || undefined };
    // A record is given its properties between the calls that work out their values.
    if (cost.grows && ts.isObjectLiteralExpression(node)) cost.length = node.properties.length;
    // The room must be exact, and the instances of a generic function may differ in it.
    if (cost.keepsRoom) cost.length = undefined;
    const sizedBy = cost.keepsRoom ? receiverOf(node as ts.CallExpression) : site.sizedBy;
    const number = this.describe(ts.isFunctionDeclaration(node) ? node.name! : node, cost);
    const wrap = (at: ts.Node, wrapper: Wrapper): void =>
      plan.wrap(at, `pool ${number}${at === node ? "" : " part"}`, wrapper);
    const around = (at: ts.Node, method: string): void =>
      wrap(at, (text) => this.call(method, number, text));
    const readers = site.captured.size > 0 ? [readersOf(site.captured)] : [];
    const made = (text: string): string =>
      this.call("bind", this.call("reserve", number), text, ...readers);
    switch (as) {
      case "text":
      case "each":
      case "names":
        return around(node, as);
      case "items":
      case "keys":
      case "copy":
        return around(node, "listed");
      case "value":
        if (ts.isFunctionDeclaration(node))
          return this.atStartOf(node.parent, number, `${made(node.name!.text)};`);
        if (sizedBy) around(sizedBy, "sized");
        if (cost.grows) for (const each of spreadsIn(node)) around(each, "sized");
        return wrap(node, made);
      case "grown":
        around((node as ts.CallExpression).arguments[0], "flattening");
        return wrap(node, made);
      case "hidden":
        for (const each of spreadsIn(node)) around(each, "sized");
        return wrap(node, made);
      case "rest": {
        const last = (node as Calling).arguments?.at(-1);
        if (last) return around(ts.isSpreadElement(last) ? last.expression : last, "passingRest");
        return wrap(node, (text) => plan.inOrder(this.call("passingRest", number), text));
      }
      case "permanent": {
        const maps = this.describe(node, { ...cost, words: 0 });
        return wrap(node, (text) => this.call("precomputed", number, maps, text));
      }
      case "box":
        return this.addBox(node, number);
      case "growth":
        return ts.isCallExpression(node)
          ? this.addGrowth(node, number)
          : this.addProperty(node, number);
    }
  }

  private addGrowth(node: ts.CallExpression, number: number): void {
    const { plan } = this;
    const receiver = receiverOf(node);
    let held = "";
    plan.wrap(receiver, `pool ${number} part`, (text) =>
      plan.call("first", `${(held = plan.local())} = ${text}`),
    );
    plan.wrap(node, `pool ${number}`, (text) => this.call("grown", number, text, held));
  }

  private addProperty(node: ts.Node, number: number): void {
    const { stores } = this.plan;
    const isTarget = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
    const target = withoutCasts(isTarget ? node : targetIn(node));
    const inner = stores.get(target) ?? ((value: string): string => value);
    const name = ts.isPropertyAccessExpression(target) && JSON.stringify(target.name.text);
    stores.set(target, (value, object, key) =>
      this.call("property", number, object, name || key, inner(value, object, key)),
    );
  }

  /** At the start of its variable's scope, which is never later than on the console. */
  private addBox(name: ts.Node, number: number): void {
    const { plan } = this;
    const key = `pool ${number}`;
    const charge = `${this.call("box", number, `() => ${name.getText()}`)};`;
    const loop = loopDeclaring(name);
    // Each turn pays for the next one's binding: see `planLoops`.
    if (loop)
      return plan.wrap(loop, key, (text) => `{ ${this.call("box", number, "() => {}")}; ${text} }`);
    const isScope = (each: ts.Node): boolean =>
      ts.isBlock(each) || ts.isFunctionLike(each) || ts.isIterationStatement(each, false);
    this.atStartOf(ts.findAncestor(name.parent.parent, isScope)!, number, charge);
  }

  private atStartOf(scope: ts.Node, number: number, statement: string): void {
    const before: Wrapper = (text) => `${statement} ${text}`;
    const first = (ts.isBlock(scope) || ts.isCaseOrDefaultClause(scope)) && scope.statements[0];
    if (!first) return this.plan.wrapBody(scope, `pool ${number}`, before);
    this.plan.prefaces.set(first, `${this.plan.prefaces.get(first) ?? ""}${statement} `);
  }
}

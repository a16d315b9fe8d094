import { ts } from "ts-morph";
import type { CheckName } from "../../common/game.ts";
import type { Expr, Fn, Program } from "../ir/nodes.ts";
import { walk } from "../ir/statements.ts";
import { codeOf } from "../ir/walk.ts";
import type { Plan } from "./plan.ts";

/** Where in the source a value can be seen. */
export interface Sighting {
  node: ts.Node;
  /** The node is a postfix step, which yields the value less this. */
  stepped?: 1 | -1;
}

type Argument = string | number;

const KEEPS_VALUE = new Set(["wrap", "unwrap", "toNumber", "toEnum", "toDouble"]);

/** The operand that an expression yields, whichever way it runs. */
function soleSourceOf(value: Expr): Expr | undefined {
  if (value.kind === "sequence" || value.kind === "cast") return value.operands[0];
  if (value.kind === "operation")
    return KEEPS_VALUE.has(value.operator) ? value.operands[0] : undefined;
  return value.kind === "variable" && value.variable.synthetic ? value.variable.value : undefined;
}

/** What a temporary or a conversion stands for. */
export function originOf(value: Expr): Expr {
  const source = soleSourceOf(value);
  return source ? originOf(source) : value;
}

/** Leads from the typed IR back to the source, and puts checks there. */
export class Places {
  /** For an expression with no node, the nearest one that passes its value on. */
  private readonly enclosing = new Map<Expr, ts.Node>();
  /** In a function with several instances, the expressions that each has for a node. */
  private readonly versions = new Map<ts.Node, Map<Fn, Expr[]>>();

  constructor(
    private readonly plan: Plan,
    program: Program,
  ) {
    const instances = new Map<ts.Node | undefined, number>();
    for (const { node } of program.bodies.keys())
      instances.set(node, (instances.get(node) ?? 0) + 1);
    for (const [fn, body] of codeOf(program)) {
      const isGeneric = !!fn.node && instances.get(fn.node)! > 1;
      walk(body, {
        expression: (each) => {
          this.noteEnclosing(each);
          if (isGeneric && each.node) this.noteVersion(fn, each.node, each);
        },
      });
    }
  }

  private noteEnclosing(whole: Expr): void {
    const node = whole.node ?? this.enclosing.get(whole);
    if (!node || whole.kind === "variable") return;
    const parts = whole.kind === "conditional" ? whole.operands.slice(1) : [soleSourceOf(whole)];
    for (const part of parts) if (part && !part.node) this.enclosing.set(part, node);
  }

  private noteVersion(fn: Fn, node: ts.Node, value: Expr): void {
    const byInstance = this.versions.get(node) ?? new Map<Fn, Expr[]>();
    this.versions.set(node, byInstance.set(fn, [...(byInstance.get(fn) ?? []), value]));
  }

  /** Whether some instance of a generic function has no expression like this at a node. */
  someInstanceLacks(node: ts.Node, isLike: (value: Expr) => boolean): boolean {
    return [...(this.versions.get(node)?.values() ?? [])].some((values) => !values.some(isLike));
  }

  of(value: Expr): Sighting | undefined {
    for (let each: Expr | undefined = value; each; each = soleSourceOf(each))
      if (each.node) return this.at(value, each.node);
    const node = this.enclosing.get(value);
    return node && { node };
  }

  at(value: Expr, node: ts.Node): Sighting {
    const origin = originOf(value);
    return { node, stepped: value.stepped ?? (origin.node === node ? origin.stepped : undefined) };
  }

  check(place: Sighting, helper: CheckName, ...constants: Argument[]): void {
    this.wrap(place, [helper, ...constants].join(), (text) =>
      this.plan.check(helper, place.node, ...constants, text),
    );
  }

  /** The instances of a generic function share their source, and another may have no integer here. */
  isSharedWithFractions(node: ts.Node): boolean {
    const isInteger = ({ type }: Expr): boolean =>
      (type.kind === "optional" ? type.value.type : type).kind === "int";
    return this.someInstanceLacks(node, isInteger);
  }

  checkInteger(place: Sighting, helper: CheckName, ...constants: Argument[]): void {
    const { plan } = this;
    if (!this.isSharedWithFractions(place.node)) return this.check(place, helper, ...constants);
    this.wrap(place, [helper, ...constants].join(), (text) => {
      const held = plan.local();
      const checked = plan.check(helper, place.node, ...constants, held);
      return plan.call("first", `(${held} = ${text}) % 1 === 0 ? ${checked} : ${held}`);
    });
  }

  private wrap({ node, stepped }: Sighting, key: string, checked: (text: string) => string): void {
    const { plan } = this;
    if (!stepped) return plan.wrap(node, key, checked);
    plan.wrap(node, `stepped ${key}`, (text) => {
      const old = plan.local();
      return plan.inOrder(checked(`(${old} = ${text}) + ${stepped}`), old);
    });
  }
}

/** The target of an assignment or a step. */
export function targetIn(node: ts.Node): ts.Expression {
  return ts.isBinaryExpression(node) ? node.left : (node as ts.PostfixUnaryExpression).operand;
}

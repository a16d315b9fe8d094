import { canBeUndefined } from "../ir/types.ts";
import { ts } from "ts-morph";
import type { Check, Expr, Program } from "../ir/nodes.ts";
import { walkExpression } from "../ir/statements.ts";
import { isPlace, isTyped, walkProgram } from "../ir/walk.ts";
import type { Sources } from "../source/check.ts";
import { isAssignment, withoutCasts, withoutParentheses } from "../source/syntax.ts";
import { replaceMethod } from "./methods.ts";
import { targetIn, type Places } from "./places.ts";
import type { Plan } from "./plan.ts";

/** Plans the checks of what the C++ takes for granted, other than the ranges of integers. */
export class Assumptions {
  constructor(
    private readonly plan: Plan,
    private readonly places: Places,
    private readonly sources: Sources,
    private readonly program: Program,
  ) {}

  planAll(): void {
    walkProgram(this.program, {
      expression: (each) => {
        for (const check of each.checks ?? []) this.planCheck(each, check);
        this.planImplied(each);
      },
    });
  }

  private planCheck(value: Expr, { helper, node, constants }: Check): void {
    const { plan, places } = this;
    const place = places.at(value, node);
    const texts = constants.map((each) => JSON.stringify(each) ?? "void 0");
    switch (helper) {
      case "index":
        return this.planIndex(value, node);
      case "oldValue":
        return places.check({ node: withoutCasts(targetIn(node)) }, helper);
      case "noDefault":
        return plan.wrap(defaultIn(node), helper, () => plan.check("defined", node, "void 0"));
      case "keyExists":
      case "noGap":
        return void plan.stores.set(node, (...parts) => plan.check(helper, node, ...parts));
      case "character":
        return places.check(place, helper, JSON.stringify(this.program.wideCharacters));
      case "has": {
        const property = this.sources.checker
          .getTypeAtLocation(node)
          .getProperty(`${constants[0]}`);
        const isOptional = !!property && !!(property.flags & ts.SymbolFlags.Optional);
        return places.check(place, helper, texts[0], texts[1] ?? "void 0", `${isOptional}`);
      }
      case "defined":
      case "keyed": {
        const isSet = ({ type }: Expr): boolean => !canBeUndefined(type);
        return places.someInstanceLacks(node, isSet) ? undefined : places.check(place, helper);
      }
      case "present":
      case "unreachable":
      case "oneZero":
      case "whole":
      case "cut":
      case "length":
      case "gaps":
      case "allPresent":
      case "ownKey":
      case "allowedKey":
      case "noUndefined":
      case "hasKeys":
        return places.check(place, helper, ...texts);
    }
  }

  private planIndex(value: Expr, node: ts.Node): void {
    const { plan } = this;
    if (ts.isBindingElement(node)) return void plan.indexed.add(node);
    // JavaScript's own loops keep within an array, and an assignment's pattern is always checked.
    if (isPartOfPattern(node)) return;
    if (!ts.isElementAccessExpression(node)) return;
    if (value.kind === "element") return void plan.indexed.add(node);
    plan.replacements.set(node, (render) =>
      plan.check("charAt", node, render(node.expression), `(${render(node.argumentExpression)})`),
    );
  }

  /** What follows from the kind of an expression. */
  private planImplied(value: Expr): void {
    const { plan, places } = this;
    const { node, operands } = value;
    if (value.kind === "operation" && value.operator === "charAt" && !value.checks) {
      const place = places.of(value);
      if (place) this.planCheck(value, { helper: "character", node: place.node, constants: [] });
    }
    // In a typed array, as for `set` and `subarray`, a bound outside it is taken for a mistake.
    if (value.kind === "builtin" && value.name === "fill" && isTyped(operands[0]))
      if (node && ts.isCallExpression(node)) replaceMethod(plan, node, "fill");
    if (value.kind === "builtin" && value.name === "truncate" && node) {
      const target = withoutCasts(targetIn(node));
      plan.stores.set(target, (length, array) => plan.check("shorter", node, length, array));
    }
    if (value.kind === "assign" && isPlace(operands[0]) && operands[0].kind === "element") {
      const target = operands[0].checks?.find(({ helper }) => helper === "index")?.node;
      if (target && operands[0].operands[0].type.kind === "list" && mayResize(operands[1]))
        plan.stores.set(target, (stored, list, index) => {
          const held = plan.local();
          const again = plan.check("index", target, index, `${list}.length`);
          return plan.inOrder(`${held} = ${stored}`, again, held);
        });
    }
  }
}

/** The default of a part of a pattern. */
function defaultIn(part: ts.Node): ts.Node {
  if (ts.isShorthandPropertyAssignment(part)) return part.objectAssignmentInitializer!;
  if (ts.isBindingElement(part)) return part.initializer!;
  return ts.isPropertyAssignment(part)
    ? defaultIn(part.initializer)
    : (part as ts.BinaryExpression).right;
}

function mayResize(value: Expr): boolean {
  let may = false;
  walkExpression(value, {
    expression: ({ kind }) => (may ||= /^(call|builtin|allocate)/.test(kind)),
  });
  return may;
}

/** Whether this is an element of an array on the left of `=`. */
function isPartOfPattern(node: ts.Node): boolean {
  if (!ts.isArrayLiteralExpression(node.parent)) return false;
  const whole = ts.findAncestor(
    node.parent,
    ({ parent }) =>
      !ts.isArrayLiteralExpression(parent) &&
      !ts.isObjectLiteralExpression(parent) &&
      !ts.isPropertyAssignment(parent),
  )!;
  return isAssignment(whole.parent) && withoutParentheses(whole.parent.left) === whole;
}

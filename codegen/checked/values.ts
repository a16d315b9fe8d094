import { ts } from "ts-morph";
import type { Checks } from "../../emulator/checks/checks.ts";
import { flowsOf } from "../analysis/flows.ts";
import { mayBeNull } from "../analysis/references.ts";
import { limitOfResult, limitOfSlot } from "../analysis/signedness.ts";
import { elementSlot } from "../ir/build.ts";
import { EITHER32, fits, includes, INT32, STORAGES, type Range } from "../ir/integers.ts";
import type { Assignment, BoundArgument, Expr, Operation, Program, Variable } from "../ir/nodes.ts";
import { declaredStorage, type Slot } from "../ir/types.ts";
import { walk } from "../ir/walk.ts";
import { withoutParentheses } from "../lower/syntax.ts";
import { boundBeforeCheck, boundOf, mayOverflow } from "./bounds.ts";
import type { Plan } from "./plan.ts";

/** Plans the checks that need types. `program` must still be in the source's order of evaluation. */
export function planValueChecks(plan: Plan, program: Program): void {
  const checks = new ValueChecks(plan);
  const statements = program.functions.flatMap(({ body }) => body);
  walk(statements, {
    statement(each) {
      if (each.kind === "declare" && each.value) checks.binds(each.variable, each.value);
    },
    expression: (each) => checks.checkResult(each),
  });
  // A second pass, so that what makes a value is checked before what takes it.
  walk(statements, { expression: (each) => checks.checkOperands(each) });
  for (const { slot, value, wraps } of flowsOf(program)) {
    if (slot.type.kind === "int" && !wraps) checks.checkStore(value, slot);
  }
}

class ValueChecks {
  /** The declaration that takes a value with no expression of its own, as in `for…of`. */
  private readonly declarations = new Map<Expr, ts.Node>();
  private readonly temporaries = new Map<Variable, Expr>();

  constructor(private readonly plan: Plan) {}

  binds(variable: Variable, value: Expr): void {
    if (variable.node) this.declarations.set(value, variable.node.parent);
    else if (variable.isConst) this.temporaries.set(variable, value);
  }

  checkResult(value: Expr): void {
    const mayBeUnset =
      value.kind === "field" || (value.kind === "variable" && value.variable.startsUnset);
    if (mayBeUnset && value.node) this.check(value, "defined");
    if (value.kind === "operation" && value.operator === "charAt") this.check(value, "character");
    if (value.kind !== "operation" || !mayOverflow(value) || !value.node) return;
    const limit = limitOfResult(value);
    if (!fits(boundBeforeCheck(value), limit))
      this.check(value, limit === INT32 ? "int32" : "exact");
  }

  checkOperands(user: Expr): void {
    const { node, operands } = user;
    if ("binding" in user) return this.checkLibraryUse(user);
    switch (user.kind) {
      case "operation":
        return this.checkOperation(user);
      case "assign":
        return this.checkOldValue(user);
      case "call":
        return user.fn.struct && this.checkNotNull(operands[0]);
      case "callValue":
      case "field":
      case "element":
      case "length":
        return this.checkNotNull(operands[0]);
      case "allocate":
        return user.form === "copied" ? this.checkNotNull(operands[0]) : undefined;
      case "fill":
        this.checkNotNull(operands[0]);
        return this.replaceMethod(node!, "fill");
      case "view":
        this.checkNotNull(operands[0]);
        return this.replaceMethod(node!, "subarray");
      case "copy":
        operands.slice(0, 2).forEach((array) => this.checkNotNull(array));
        return this.replaceMethod(node!, "set");
    }
  }

  checkStore(value: Expr, slot: Slot): void {
    // The compiler's temporaries hold any exact integer.
    if (slot.unchecked && !declaredStorage(slot)) return;
    const storage = declaredStorage(slot);
    const holder = storage ? `${storage.startsWith("u") ? "a" : "an"} ${storage}` : "a number";
    this.checkRange(value, limitOfSlot(slot), holder);
  }

  private checkOperation({ operator, operands: [first, second], type, node }: Operation): void {
    const divides = operator === "%" || operator === "trunc/" || operator === "floor/";
    if (divides && includes(boundOf(second), 0)) this.check(second, "divisor");
    if (operator === "charCodeAt") this.replaceMethod(node!, "charCodeAt");
    if (operator === "charAt" && node && ts.isCallExpression(node))
      this.replaceMethod(node, "charAt");
    if (operator === "toEnum" && type.kind === "libraryEnum")
      this.checkRange(first, STORAGES[type.storage], `a ${type.cpp}`);
  }

  /** `x += 1` and its like read their target, which has no node of its own to check. */
  private checkOldValue({ node, compound, operands: [place] }: Assignment): void {
    const { plan } = this;
    const isBinary = node && ts.isBinaryExpression(node);
    const isLogical = isBinary && node.operatorToken.kind !== ts.SyntaxKind.EqualsToken;
    if (!node || !(compound || isLogical)) return;
    const target = isBinary ? node.left : (node as ts.PostfixUnaryExpression).operand;
    if (place.kind === "variable" && place.variable.startsUnset) {
      plan.wrap(node, "old value", (text, render) =>
        plan.call("second", plan.check("defined", target, render(target)), text),
      );
    } else if (place.kind === "field") {
      const [object] = place.operands;
      const isDotted = ts.isPropertyAccessExpression(withoutParentheses(target));
      const key = isDotted ? `.${place.name}` : `[${JSON.stringify(place.name)}]`;
      const old = plan.check("defined", target, plan.held + key);
      this.checkNotNull(object);
      plan.wrap(this.nodeOf(object)!, "old value", (text) =>
        plan.call("first", `${plan.held} = ${text}`, old),
      );
    }
  }

  private checkLibraryUse({ node, operands, arguments: bound }: Expr & LibraryUse): void {
    const { plan } = this;
    for (const operand of operands) {
      if (operand.type.kind === "int") this.checkRange(operand, EITHER32, "a library argument");
      else this.checkNotNull(operand);
    }
    for (const each of bound.filter(({ hasOwnWidth }) => hasOwnWidth)) {
      const array = operands[each.operands[0]];
      const { bytes } = STORAGES[declaredStorage(elementSlot(array))!];
      plan.wrap(this.nodeOf(array)!, "width", (text) => plan.call("withElementBytes", text, bytes));
    }

    if (!node || !(ts.isCallExpression(node) || ts.isNewExpression(node))) return;
    const hasReceiver = bound[0]?.name === "this";
    const last = node.arguments?.at(-1) ?? (hasReceiver ? this.nodeOf(operands[0]) : undefined);
    const isInside = last && last.pos >= node.pos && ts.findAncestor(last, (each) => each === node);
    if (isInside) plan.wrap(last, "calling", (text) => plan.check("calling", node, text));
    else plan.wrap(node, "call", (text) => plan.call("second", plan.check("calling", node), text));
  }

  /** Turns `receiver.method(values)` into `helper(receiver, values)`. */
  private replaceMethod(node: ts.Node, helper: keyof Checks): void {
    const { expression, arguments: values } = node as ts.CallExpression;
    const receiver = (withoutParentheses(expression) as ts.PropertyAccessExpression).expression;
    this.plan.replacements.set(node, (render) =>
      this.plan.check(helper, node, ...[receiver, ...values].map(render)),
    );
  }

  /** One with no node is the source of a pattern, which is always checked. */
  private checkNotNull(reference: Expr): void {
    if (mayBeNull(reference) && this.nodeOf(reference)) this.check(reference, "notNull");
  }

  private checkRange(value: Expr, limit: Range, holder: string): void {
    if (fits(boundOf(this.originOf(value)), limit)) return;
    this.check(value, "within", JSON.stringify(holder), limit.min, limit.max);
  }

  /** What a temporary of the compiler stands for. */
  private originOf(value: Expr): Expr {
    if (value.kind === "sequence") return this.originOf(value.operands[0]);
    const origin = value.kind === "variable" && this.temporaries.get(value.variable);
    return origin ? this.originOf(origin) : value;
  }

  private check(value: Expr, helper: keyof Checks, ...constants: (string | number)[]): void {
    const { plan } = this;
    const { stepped } = value;
    const node = this.nodeOf(value);
    if (!node) throw new Error(`A ${value.kind} needs the check ${helper}, and has no place.`);
    const checked = (text: string): string => plan.check(helper, node, ...constants, text);
    plan.wrap(node, [helper, stepped, ...constants].join(), (text) =>
      stepped
        ? plan.call("first", `${checked(`${text} + ${stepped}`)} - ${stepped}`)
        : checked(text),
    );
  }

  private nodeOf(value: Expr): ts.Node | undefined {
    if (value.kind === "sequence") return this.nodeOf(value.operands[0]);
    const origin = this.originOf(value);
    if (!value.node && origin !== value) return this.nodeOf(origin);
    const declaration = value.kind === "variable" ? value.variable.node?.parent : undefined;
    const isProperty =
      declaration && ts.isParameterPropertyDeclaration(declaration, declaration.parent);
    return value.node ?? this.declarations.get(value) ?? (isProperty ? declaration : undefined);
  }
}

interface LibraryUse {
  arguments: BoundArgument[];
}

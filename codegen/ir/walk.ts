import { BUILTINS, type Builtin } from "../hir/builtins.ts";
import { elementSlot } from "./build.ts";
import type { BuiltinCall, Declaration, Expr, Fn, Item, Module, Place } from "./nodes.ts";
import type { Program, Stmt, Variable } from "./nodes.ts";
import { rebuilt, walk, type Visitor } from "./statements.ts";
import type { Field, Slot, Struct } from "./types.ts";

/** A module's top-level variables and enum members, with the values that C++ gives them at once. */
export function declarationsOf({ items }: Module): Declaration[] {
  return items
    .flatMap((item): readonly (Item | Stmt)[] => (item.kind === "enum" ? item.members : [item]))
    .filter((each): each is Declaration => each.kind === "declare");
}

/** Every list of statements in a program, with the function that it belongs to. */
export function codeOf({ modules, bodies }: Program): (readonly [Fn, readonly Stmt[]])[] {
  return [...modules.map((module) => [module.start, declarationsOf(module)] as const), ...bodies];
}

/** Many passes visit every expression, and a list is quicker to go through than the trees. */
const expressionLists = new WeakMap<Program, readonly Expr[]>();

export function walkProgram(program: Program, visitor: Visitor<Expr, Variable>): void {
  if (visitor.statement) return codeOf(program).forEach(([, body]) => walk(body, visitor));
  if (!expressionLists.has(program)) {
    const list: Expr[] = [];
    for (const [, body] of codeOf(program)) walk(body, { expression: (each) => list.push(each) });
    expressionLists.set(program, list);
  }
  for (const each of expressionLists.get(program)!) visitor.expression?.(each);
}

/** The statements, with each expression given to `change` after its parts have been. */
export function transformed(statements: readonly Stmt[], change: (old: Expr) => Expr): Stmt[] {
  const all = (body: readonly Stmt[]): Stmt[] => body.map((each) => rebuilt(each, one, all));
  const one = (old: Expr): Expr => {
    const operands = old.operands.map(one);
    if (old.kind === "sequence")
      return change({ ...old, operands, statements: all(old.statements) });
    return change(
      operands.every((each, at) => each === old.operands[at]) ? old : { ...old, operands },
    );
  };
  return all(statements);
}

/** The roots of the families of structs that have a virtual method. */
export function virtualRoots({ bodies }: Program): Set<Struct> {
  return new Set([...bodies.keys()].flatMap(({ dispatch }) => dispatch?.root ?? []));
}

export function fieldsOf(program: Program, struct: Struct): readonly Field[] {
  const kept = program.keptFields.get(struct);
  return kept ? [...struct.fields, ...kept] : struct.fields;
}

/** The parameter that holds what a function makes to outlast its call. */
export function keeperOf(program: Program, fn: Fn): Variable | undefined {
  return fn.role === "constructor" ? fn.parameters[0] : program.lent.get(fn);
}

export function parameterSlots(program: Program, fn: Fn): readonly Slot[] {
  const lent = program.lent.get(fn);
  return lent ? [...fn.signature.parameters, lent.slot] : fn.signature.parameters;
}

export function isPlace(expression: Expr): expression is Place {
  const { kind } = expression;
  return kind === "variable" || kind === "field" || kind === "element";
}

export function slotOf(place: Place): Slot {
  if (place.kind === "variable") return place.variable.slot;
  return place.kind === "field" ? place.field.slot : place.slot;
}

export const builtinOf = ({ name }: BuiltinCall): Builtin => BUILTINS[name];

/** The slot that an expression's value is fetched from, if it is not computed. */
export function sourceSlot(expression: Expr): Slot | undefined {
  switch (expression.kind) {
    case "variable":
    case "field":
    case "element":
      return slotOf(expression);
    case "current":
      return slotOf(expression.place);
    case "call":
      return expression.fn.signature.result;
    case "callValue":
      return expression.signature.result;
    case "callVirtual":
      return expression.dispatch.signature.result;
    case "facade":
      return expression.result;
    case "builtin":
      return builtinOf(expression).gives === "element"
        ? elementSlot(expression.operands[0])
        : undefined;
    case "operation": {
      const { type } = expression.operands[0];
      return expression.operator === "unwrap" && type.kind === "optional" ? type.value : undefined;
    }
    case "literal":
    case "assign":
    case "allocate":
    case "function":
    case "sequence":
    case "view":
    case "cast":
    case "conditional":
    case "length":
      return undefined;
  }
}

/** The expressions whose value this one passes on unchanged; itself, if it passes on none. */
export function alternativesOf(expression: Expr): Expr[] {
  const { kind, operands } = expression;
  if (kind === "conditional") return operands.slice(1).flatMap(alternativesOf);
  if (kind === "sequence" || kind === "cast") return alternativesOf(operands[0]);
  if (kind === "assign") return alternativesOf(operands[expression.step === "postfix" ? 0 : 1]);
  return [expression];
}

/** The source expression at which the emulator can see a value. */
export function nodeOf(value: Expr): Expr["node"] {
  if (value.node) return value.node;
  if (value.kind === "sequence" || value.kind === "cast") return nodeOf(value.operands[0]);
  const held = value.kind === "variable" && value.variable.synthetic && value.variable.value;
  return held ? nodeOf(held) : undefined;
}

/** Applies a step to every item until it changes nothing. Rounds alternate, as facts flow both ways. */
export function settle<T>(items: readonly T[], step: (item: T) => boolean): void {
  const pending = [...items];
  while (pending.filter((item) => step(item)).length > 0) pending.reverse();
}

/** Whether a store to this place wraps, rather than faults. */
export function isTypedElement(place: Expr): boolean {
  return place.kind === "element" && isTyped(place.operands[0]);
}

export function isTyped({ type }: Expr): boolean {
  return (type.kind === "array" || type.kind === "list") && !!type.typed;
}

/** Whether a text lies on the stack of the expression that it stands in. */
export function isPiece(value: Expr): boolean {
  if (value.kind === "builtin") return !!builtinOf(value).isPiece;
  return value.kind === "operation" && value.operator === "toText";
}

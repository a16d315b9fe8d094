import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { capitalised } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Instance } from "../infer/cells.ts";
import { allocate, assign, field, read, temporary, UNREACHED, zeroOf } from "../ir/build.ts";
import { constantValue } from "../ir/constants.ts";
import type { Captured, Expr, Fn, Place, Stmt, Variable } from "../ir/nodes.ts";
import { declare, evaluate } from "../ir/statements.ts";
import type { Field, Slot, Struct } from "../ir/types.ts";
import { isFixed, type Context, type Output } from "./context.ts";
import { convert } from "./conversions.ts";
import type { Draft } from "./layouts.ts";
import { constantOf } from "./operations.ts";

export function localsOf(
  out: Output,
  instance: Instance | undefined,
): Map<hir.Variable, Variable | Expr> {
  if (!out.locals.has(instance)) out.locals.set(instance, new Map());
  return out.locals.get(instance)!;
}

const tableFor = (cx: Context, variable: hir.Variable): ReturnType<typeof localsOf> =>
  localsOf(cx.out, variable.key ? undefined : cx.instance);

export function slotOfVariable(out: Output, within: Instance, variable: hir.Variable): Slot {
  return out.types.slotOf(out.solver.variable(within, variable));
}

export function newVariable(
  source: hir.Variable,
  slot: Slot,
  owner: Fn | undefined,
  more?: Partial<Variable>,
): Variable {
  const { name, isConst, synthetic, startsUnset, node } = source;
  return {
    name,
    slot,
    isConst,
    owner: source.key ? undefined : owner,
    synthetic,
    startsUnset,
    node,
    ...more,
  };
}

function boxOf(out: Output, within: Instance, variable: hir.Variable): Struct {
  const cell = out.solver.variable(within, variable);
  if (!out.boxes.has(cell)) {
    const fields = [{ name: "value", slot: { ...out.types.slotOf(cell) } }];
    out.boxes.set(cell, { name: `${capitalised(variable.name)}Box`, anonymous: true, fields });
  }
  return out.boxes.get(cell)!;
}

/** The fields in which a closure, or an object with methods, carries what these functions capture. */
export function captureFields(
  out: Output,
  carrier: Draft,
  outer: Instance,
  fns: readonly hir.Fn[],
): Map<hir.Variable, Field> {
  const known = out.captured.get(carrier);
  if (known) return known;
  const { captures } = out.solver;
  const fields = new Map<hir.Variable, Field>();
  for (const variable of new Set(fns.flatMap((fn) => captures.of(fn)))) {
    if (out.types.typeOf(out.solver.variable(outer, variable)).kind === "console") continue;
    const slot: Slot = captures.isBoxed(variable)
      ? { type: { kind: "object", struct: boxOf(out, outer, variable) } }
      : { ...slotOfVariable(out, outer, variable) };
    fields.set(variable, { name: variable.name === "this" ? "self" : variable.name, slot });
  }
  out.captured.set(carrier, fields);
  carrier.fields.push(...fields.values());
  return fields;
}

/** What a new closure is given, and how the emulator names it. */
export function capturedValues(
  cx: Context,
  fields: Map<hir.Variable, Field>,
): { values: Expr[]; captured: Captured[] } {
  const { captures } = cx.solver;
  return {
    values: [...fields].map(([variable, { slot }]) =>
      convert(cx, holderOf(cx, variable, undefined), slot.type),
    ),
    captured: [...fields.keys()].map((each) => ({
      name: each.name,
      isBoxed: captures.isBoxed(each),
    })),
  };
}

/** What holds a variable: itself, a closure's copy of it, or the pointer to its box. */
function holderOf(cx: Context, variable: hir.Variable, node: ts.Node | undefined): Expr {
  const home = variable.key ? cx.instance : cx.solver.homeOf(cx.instance, variable);
  if (home !== cx.instance) {
    const constant = cx.solver.folding.ofVariable(variable);
    if (constant) return constantOf(constant, node);
    const [self] = cx.fn.parameters;
    const carried = cx.fn.struct && cx.out.captured.get(cx.fn.struct)?.get(variable);
    if (carried)
      return field(read(self), cx.fn.struct, carried, variable.startsUnset ? node : undefined);
    const outer = localsOf(cx.out, home).get(variable);
    return outer && "kind" in outer ? outer : UNREACHED;
  }
  const table = tableFor(cx, variable);
  // It is read before its declaration, so it is not known to be a constant.
  if (!table.has(variable))
    table.set(variable, newVariable(variable, slotOfVariable(cx.out, home, variable), cx.fn));
  const known = table.get(variable)!;
  return "kind" in known ? (node ? { ...known, node } : known) : read(known, node);
}

export function readVariable(cx: Context, variable: hir.Variable, node: ts.Node | undefined): Expr {
  const isEarly =
    variable.key && cx.fn.role === "module" && !cx.out.declared.has(variable) && !variable.group;
  if (
    isEarly &&
    node &&
    !ts.findAncestor(node, ts.isFunctionLike) &&
    variable.node?.getSourceFile() !== node.getSourceFile()
  )
    return cx.report(problems.usedTooEarly(variable.name), node);
  if (!cx.solver.captures.isBoxed(variable)) {
    const value = holderOf(cx, variable, node);
    return value.node ? value : { ...value, node };
  }
  const box = boxOf(cx.out, cx.instance, variable);
  return field(holderOf(cx, variable, undefined), box, box.fields[0], node);
}

export function newBox(cx: Context, variable: hir.Variable, value?: Expr): Expr {
  const struct = boxOf(cx.out, cx.instance, variable);
  const parts = value ? [convert(cx, value, struct.fields[0].slot.type)] : [];
  const form = { form: "record", fields: value ? struct.fields : [] } as const;
  return allocate({ kind: "object", struct }, form, parts, { boxOf: variable.node });
}

export function declareBox(cx: Context, variable: hir.Variable, value?: Expr): Stmt {
  const scope =
    variable.node &&
    ts.findAncestor(
      variable.node,
      (each) => ts.isBlock(each) || ts.isCaseBlock(each) || ts.isIterationStatement(each, false),
    );
  const isOwnScope =
    scope &&
    ts.findAncestor(
      variable.node!.parent.parent,
      (each) => each === scope || ts.isFunctionLike(each),
    ) === scope;
  if (isOwnScope && ts.isCaseBlock(scope)) cx.report(problems.closureInCase(), variable.node);
  const box = newBox(cx, variable, value);
  const holder = newVariable(variable, { type: box.type }, cx.fn, {
    isConst: false,
    isBox: true,
    startsUnset: false,
  });
  tableFor(cx, variable).set(variable, holder);
  return declare(holder, box);
}

export function declareVariable(
  cx: Context,
  source: hir.Variable,
  given: Expr | undefined,
): Stmt[] {
  const { captures } = cx.solver;
  const table = tableFor(cx, source);
  cx.out.declared.add(source);
  if (captures.isBoxedEarly(source)) {
    const place = readVariable(cx, source, undefined) as Place;
    return given ? [evaluate(assign(place, convert(cx, given, place.type)))] : [];
  }
  if (captures.isBoxed(source)) return [declareBox(cx, source, given)];
  const isTemporary = source.synthetic && source.isConst && given && given.type.kind !== "void";
  // Such a name is replaced by what it stands for.
  if (
    given &&
    ((isTemporary && isFixed(given)) || (source.isConst && given.type.kind === "console"))
  ) {
    table.set(source, given);
    return given.checks ? [evaluate(given)] : [];
  }
  if (isTemporary) {
    const variable = temporary(source.name, given, cx.fn);
    table.set(source, variable);
    return [declare(variable, given)];
  }
  const own = slotOfVariable(cx.out, cx.instance, source);
  const value = given && convert(cx, given, own.type);
  const isConstant = source.isConst && value && !own.declared && constantValue(value) !== undefined;
  const slot = isConstant && own.type.kind === "int" ? { ...own, unchecked: true } : own;
  const group = source.group ? cx.types.enumerationAt(source.group) : undefined;
  const early = table.get(source) as Variable | undefined;
  const variable =
    early ?? newVariable(source, slot, cx.fn, { value: source.isConst ? value : undefined, group });
  table.set(source, variable);
  return [
    declare(variable, value ?? (own.type.absent && !source.key ? zeroOf(own.type) : undefined)),
  ];
}

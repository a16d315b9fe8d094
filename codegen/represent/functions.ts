import { posix } from "node:path";
import { capitalised } from "../hir/build.ts";
import type * as hir from "../hir/nodes.ts";
import type { Functions, Instance } from "../infer/cells.ts";
import { allocate, call, read } from "../ir/build.ts";
import type { Dispatch, Expr, Fn, Stmt, Variable } from "../ir/nodes.ts";
import { evaluate } from "../ir/statements.ts";
import { rootOf, VOID, type Signature, type Slot, type Struct } from "../ir/types.ts";
import { absentLiteral } from "./absence.ts";
import { Context, type Output } from "./context.ts";
import { convert } from "./conversions.ts";
import { capturedValues, captureFields, declareBox, localsOf, newVariable } from "./variables.ts";
import { slotOfVariable } from "./variables.ts";

type Traits = Omit<Fn, "parameters" | "signature">;

/** A function's declaration. `names` makes the variables for its parameters, after `this`. */
export function newFunction(
  traits: Traits,
  shared: Signature,
  names: (slot: Slot, at: number, owner: Fn) => Variable | undefined,
): Fn {
  const { struct } = traits;
  const self: Slot[] = struct ? [{ type: { kind: "object", struct } }] : [];
  const signature = struct
    ? { parameters: [...self, ...shared.parameters], result: shared.result }
    : shared;
  const parameters: Variable[] = [];
  const owner: Fn = { parameters, signature, ...traits };
  parameters.push(
    ...self.map((slot) => ({ name: "this", slot, isConst: true, isSelf: true, owner })),
    ...shared.parameters.flatMap((slot, at) => names(slot, at, owner) ?? []),
  );
  return owner;
}

/** A function that the compiler makes up, with the body that `write` gives it. */
export function madeUp(
  cx: Context,
  traits: Omit<Traits, "role">,
  signature: Signature,
  write: (inner: Context, values: Expr[]) => Stmt[],
): Fn {
  const parameter = (slot: Slot, _: number, owner: Fn): Variable => ({
    name: "value",
    slot,
    isConst: false,
    synthetic: true,
    owner,
  });
  const fn = newFunction({ role: "function", synthetic: true, ...traits }, signature, parameter);
  cx.out.bodies.set(fn, []);
  cx.out.pending.push(() =>
    cx.out.bodies.set(
      fn,
      write(
        new Context(cx.out, fn, cx.instance),
        fn.parameters.map((each) => read(each)),
      ),
    ),
  );
  return fn;
}

export function returning(cx: Context, value: Expr): Stmt[] {
  const { type } = cx.fn.signature.result;
  return type.kind === "void"
    ? [evaluate(value)]
    : [{ kind: "return", value: convert(cx, value, type) }];
}

/** The virtual method that a group of methods, or of closures, are versions of. */
export function dispatchOf(out: Output, { root: group }: Functions): Dispatch | undefined {
  const [first] = group.targets;
  if (group.targets.size === 1) return undefined;
  if (!out.dispatches.has(group)) {
    const root = first.fn.self
      ? rootOf(out.types.layouts.structOf(first.owner!))
      : out.types.closureBase(group);
    const name = first.fn.self ? first.fn.name : "call";
    out.dispatches.set(group, { name, root, signature: out.types.signatureOf(group) });
  }
  return out.dispatches.get(group);
}

function ownSignature(out: Output, instance: Instance): Signature {
  const parameters = instance.fn.parameters.map(({ variable }) =>
    slotOfVariable(out, instance, variable),
  );
  return {
    parameters,
    result:
      instance.fn.role === "constructor" ? { type: VOID } : out.types.resultOf(instance.result),
  };
}

/** Whether the function itself can be what a value of its group refers to. */
function servesAsValue(out: Output, instance: Instance): boolean {
  const group = instance.group?.root;
  if (!group || !instance.isCalledDirectly) return !!group;
  const hasSameResult =
    group.isResultUsed || ownSignature(out, instance).result.type.kind === "void";
  return hasSameResult && (!!instance.fn.self || !out.types.isClosure(group));
}

function structFor(out: Output, instance: Instance, isValue: boolean): Struct | undefined {
  const { fn, owner, outer, group } = instance;
  if (owner) {
    const struct = out.types.layouts.structOf(owner);
    if (outer) captureFields(out, struct, outer, methodsOf(owner));
    return struct;
  }
  if (!isValue || !out.types.isClosure(group!)) return undefined;
  const struct = out.types.closureOf(instance);
  if (outer) captureFields(out, struct, outer, [fn]);
  return struct;
}

export function methodsOf(shape: NonNullable<Instance["owner"]>): hir.Fn[] {
  return [...shape.methods.values(), ...shape.getters.values(), ...shape.setters.values()];
}

/** The declaration of an instance's function. Its body is written later. */
export function functionOf(out: Output, instance: Instance): Fn {
  const known = out.functions.get(instance);
  if (known) return known;
  const { fn: source, group } = instance;
  const isValue = servesAsValue(out, instance);
  const struct = structFor(out, instance, isValue);
  const traits: Traits = {
    name:
      source.role === "module" ? startName(source) : struct && !source.self ? "call" : source.name,
    role: source.role === "method" ? "function" : source.role,
    struct,
    dispatch: isValue && struct ? dispatchOf(out, group!) : undefined,
    mustReturn: source.mustReturn,
    hasRest: source.parameters.at(-1)?.isRest,
    hot: source.hot,
    inline: source.inline,
    node: instance.constructs ? undefined : source.node,
  };
  const locals = localsOf(out, instance);
  const fn = newFunction(
    traits,
    isValue ? out.types.signatureOf(group!) : ownSignature(out, instance),
    (slot, at, owner) => {
      const given = source.parameters[at]?.variable;
      if (given) locals.set(given, newVariable(given, slot, owner));
      return given && (locals.get(given) as Variable);
    },
  );
  if (source.self) locals.set(source.self, fn.parameters[0]);
  out.functions.set(instance, fn);
  out.bodies.set(fn, []);
  out.pending.push(() => out.bodies.set(fn, bodyOf(new Context(out, fn, instance))));
  if (group && source.self && !isValue) adapterOf(new Context(out, fn, instance), instance);
  return fn;
}

function startName({ node }: hir.Fn): string {
  const { name } = posix.parse(node.getSourceFile().fileName);
  return `start${name
    .split(/[^\p{L}\p{N}]+/u)
    .map(capitalised)
    .join("")}Module`;
}

function bodyOf(cx: Context): Stmt[] {
  const { instance, fn, out } = cx;
  if (instance.constructs) {
    const init = functionOf(
      out,
      out.solver.instanceOf(instance.constructs.traits.class!.init, instance.constructs),
    );
    const values = fn.parameters
      .slice(fn.struct ? 1 : 0)
      .map((each, at) => convert(cx, read(each), init.signature.parameters[at + 1].type));
    const origin = { as: "value", node: instance.fn.node } as const;
    return returning(
      cx,
      allocate(init.parameters[0].slot.type, { form: "instance", init }, values, { origin }),
    );
  }
  const boxes = instance.fn.parameters.flatMap(({ variable }) => {
    if (!out.solver.captures.isBoxed(variable)) return [];
    return [
      declareBox(
        cx,
        variable,
        read(localsOf(out, instance).get(variable) as Variable, variable.node!.parent),
      ),
    ];
  });
  const body = [...boxes, ...cx.statements(instance.fn.body)];
  const { type } = fn.signature.result;
  const last = body.findLast(({ kind }) => kind !== "comment" && kind !== "blank");
  const mayFallOff = !fn.mustReturn && type.kind !== "void" && last?.kind !== "return";
  return mayFallOff ? [...body, { kind: "return", value: absentLiteral(undefined, type) }] : body;
}

/** What a value calls, where the function itself has another signature. */
function adapterOf(cx: Context, instance: Instance): Fn {
  const { out } = cx;
  if (servesAsValue(out, instance)) return functionOf(out, instance);
  const target = functionOf(out, instance);
  if (!out.adapters.has(instance)) {
    const group = instance.group!;
    const struct =
      target.struct ?? (out.types.isClosure(group) ? out.types.closureOf(instance) : undefined);
    const name = struct && !target.struct ? "call" : `call${capitalised(target.name)}`;
    const traits = { name, struct, dispatch: struct && dispatchOf(out, group) };
    const skipped = struct && !target.struct ? 1 : 0;
    const write = (inner: Context, values: Expr[]): Stmt[] =>
      returning(
        inner,
        call(target, values.slice(skipped, skipped + target.signature.parameters.length)),
      );
    out.adapters.set(instance, madeUp(cx, traits, out.types.signatureOf(group), write));
  }
  return out.adapters.get(instance)!;
}

/** What a call through a value or a virtual method reaches. It makes sure that they are written. */
export function targetsOf(cx: Context, { root }: Functions): Fn[] {
  return [...root.targets].map((each) => adapterOf(cx, each));
}

/** A function as a value: its address, or an object with what it captures. */
export function functionValue(cx: Context, instance: Instance, node: Expr["node"]): Expr {
  const { out } = cx;
  const fn = adapterOf(cx, instance);
  if (!fn.struct)
    return {
      kind: "function",
      type: { kind: "function", signature: fn.signature },
      fn,
      operands: [],
      node,
    };
  const type = { kind: "object", struct: fn.struct } as const;
  if (out.solver.captures.isClosure(instance.fn)) {
    const fields = out.captured.get(fn.struct)!;
    const { values, captured } = capturedValues(cx, fields);
    const origin = { as: "value", node: instance.fn.node } as const;
    return allocate(type, { form: "record", fields: [...fields.values()] }, values, {
      origin,
      captured,
    });
  }
  if (!out.singletons.has(instance)) {
    const value = allocate(type, { form: "record", fields: [] }, []);
    out.singletons.set(instance, {
      name: `${instance.fn.name}Value`,
      slot: { type },
      isConst: true,
      synthetic: true,
      value,
    });
  }
  return read(out.singletons.get(instance)!, node);
}

import { isCompileTime } from "../analysis/sizes.ts";
import { elementSlot, zeroOf } from "../ir/build.ts";
import type { Allocation, Declaration, Expr } from "../ir/nodes.ts";
import { root, type Slot, type Struct } from "../ir/types.ts";
import { atom, type CExpr, type CVariable } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { fillTemplate } from "./facade.ts";
import { declaredType } from "./types.ts";
import { stored } from "./values.ts";

const ZEROS: CExpr = { kind: "braces", values: [] };

export function declaration(cx: Emitter, { variable, value }: Declaration): CVariable {
  const { memory, owner, isConst } = variable;
  const slot = root(variable.slot);
  const isFolded = value !== undefined && isCompileTime(variable);
  const isStatic = !isFolded && (!owner || memory !== undefined);
  const isFixed = slot.owns ? memory === "flash" : isConst && value !== undefined && !isFolded;
  const unset = slot.owns ? ZEROS : stored(cx, zeroOf(slot.type), slot);
  return {
    kind: "variable",
    specifiers: isFolded ? ["constexpr"] : isStatic ? ["static"] : [],
    type: { ...declaredType(cx, slot), isConst: isFixed },
    name: cx.nameOf(variable),
    value: value ? initialiser(cx, value, slot, false) : isStatic ? undefined : unset,
  };
}

function initialiser(cx: Emitter, value: Expr, slot: Slot, isBraced: boolean): CExpr {
  if (value.kind !== "allocate") return stored(cx, value, slot, isBraced);
  if (value.form === "record" && value.type.kind === "object") {
    return record(cx, value, root(value.type.struct));
  }
  const values = value.operands.map((each) => initialiser(cx, each, elementSlot(value), true));
  return { kind: "braces", values, placings: values.length > 0 ? value.placings : undefined };
}

function record(
  cx: Emitter,
  { names, operands }: Allocation & { form: "record" },
  struct: Struct,
): CExpr {
  const part = (name: string): CExpr => {
    const slot = root(struct.fields.get(name)!);
    const value: Expr | undefined = operands[names.lastIndexOf(name)];
    if (value) return initialiser(cx, value, slot, true);
    if (!struct.library) return ZEROS;
    return atom(slot.type.kind === "int" ? "0" : "nullptr");
  };
  const template = struct.library?.literal;
  if (template) return fillTemplate(cx, template, (name) => [part(name)]);
  return { kind: "braces", values: [...struct.fields.keys()].map(part) };
}

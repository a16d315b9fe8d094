import { isEmbedded } from "../analysis/memory/constancy.ts";
import { elementSlot, literal, zeroOf } from "../ir/build.ts";
import { STORAGES, includes } from "../ir/integers.ts";
import type { Allocation, Expr } from "../ir/nodes.ts";
import { lineageOf, type Field, type Slot, type Struct, type TypeOf } from "../ir/types.ts";
import { fieldsOf } from "../ir/walk.ts";
import { atom, typeName, type CExpr } from "../print/tree.ts";
import { typeArgument } from "./builtins.ts";
import { deducedArguments } from "./calls.ts";
import type { Emitter } from "./emitter.ts";
import { fillTemplate } from "./facade.ts";
import { number } from "./integer.ts";
import { structType } from "./types.ts";

export const ZEROS: CExpr = { kind: "braces", values: [] };

/** The braces that initialise memory which owns an array or an object. */
export function bracesFor(cx: Emitter, made: Allocation): CExpr {
  if (made.form === "record") return record(cx, made, (made.type as TypeOf<"object">).struct);
  const slot = elementSlot(made);
  const values =
    made.form === "table"
      ? tableOf(cx, made, slot)
      : made.operands.map((each) => part(cx, each, slot));
  const placings = values.length > 0 && "placings" in made ? made.placings : undefined;
  return { kind: "braces", values, placings };
}

function part(cx: Emitter, value: Expr, slot: Slot): CExpr {
  return isEmbedded(cx.memory, value)
    ? bracesFor(cx, value as Allocation)
    : cx.stored(value, slot, true);
}

function tableOf(
  cx: Emitter,
  { values, spellings }: Allocation & { form: "table" },
  slot: Slot,
): CExpr[] {
  const storage = cx.widths.storageOf(slot);
  return values.map((value, at) => {
    if (storage !== "i64" && !includes(STORAGES[storage], value))
      return cx.stored(literal(value), slot, true);
    const { code } = number(value, spellings?.[at]);
    return code.kind === "prefix" && code.operand.kind === "atom"
      ? atom(`-${code.operand.text}`)
      : code;
  });
}

function record(
  cx: Emitter,
  { fields, operands }: Allocation & { form: "record" },
  struct: Struct,
): CExpr {
  const given = (field: Field | undefined): CExpr | undefined => {
    const value = field && operands[fields.lastIndexOf(field)];
    return value && part(cx, value, field.slot);
  };
  const { library } = struct;
  if (library?.literal) {
    const absent = (name: string): CExpr =>
      atom(library.fields.get(name)?.kind === "int" ? "0" : "nullptr");
    return fillTemplate(cx, library.literal, (name) => [
      given(fields.find((each) => each.name === name)) ?? absent(name),
    ]);
  }
  const lineage = lineageOf(struct).reverse();
  // In C++11 a struct with a base or a virtual method takes no braces without a constructor.
  if (struct.base || cx.sizes.hasVirtuals(struct))
    lineage.forEach((each) => cx.constructed.add(each));
  const unset = ({ slot }: Field): CExpr =>
    cx.memory.holdingOf(slot).owns ? ZEROS : cx.stored(zeroOf(slot.type), slot, true);
  const all = lineage.flatMap((each) => fieldsOf(cx.program, each));
  return { kind: "braces", values: all.map((field) => given(field) ?? unset(field)) };
}

/** A new cell of the pool: a literal, an instance, or zeros. */
export function pooled(cx: Emitter, made: Allocation): CExpr {
  const { type, operands } = made;
  if (type.kind === "object") {
    const struct = structType(cx, type.struct, true);
    if (made.form === "instance") {
      cx.uses.needs.add(made.init);
      const values = deducedArguments(cx, made.init.signature.parameters.slice(1), operands);
      return cx.helper("create", values, typeName(struct));
    }
    if (made.form !== "record") return cx.helper("make", [], typeName(struct));
    return cx.helper("pooled", [{ ...bracesFor(cx, made), type: struct } as CExpr]);
  }
  const slot = elementSlot(made);
  const length = cx.memory.fixedLength(made)!;
  if (operands.length === 0)
    return cx.helper("makeArray", [number(length).code], typeArgument(cx, slot));
  return cx.helper(
    "gather",
    deducedArguments(
      cx,
      operands.map(() => slot),
      operands,
    ),
    typeArgument(cx, slot),
  );
}

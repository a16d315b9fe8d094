import { isCompileTime } from "../analysis/memory/constancy.ts";
import { zeroOf } from "../ir/build.ts";
import type { Allocation, Declaration } from "../ir/nodes.ts";
import type { CExpr, CVariable } from "../print/tree.ts";
import { ZEROS, bracesFor } from "./allocations.ts";
import type { Emitter } from "./emitter.ts";
import { declaredType } from "./types.ts";

export function declaration(cx: Emitter, { variable, value }: Declaration): CVariable {
  const { memory } = cx;
  const { owner, isConst, slot } = variable;
  const [section, { owns }] = [memory.sectionOf(variable), memory.holdingOf(slot)];
  const isCursor = slot.type.kind === "cursor";
  const isFolded = value !== undefined && isCompileTime(memory, variable);
  const isStatic = !isFolded && (!owner || section !== undefined);
  const isFixed = owns
    ? section === "flash"
    : isConst && value !== undefined && !isFolded && !isCursor;
  const initialiser = (): CExpr | undefined => {
    if (isCursor || (isStatic && !value && !isFixed)) return undefined;
    if (owns) return value ? bracesFor(cx, value as Allocation) : ZEROS;
    return cx.stored(value ?? zeroOf(slot.type), slot);
  };
  return {
    kind: "variable",
    specifiers: isFolded ? ["constexpr"] : isStatic ? ["static"] : [],
    type: { ...declaredType(cx, slot), isConst: isFixed },
    name: cx.nameOf(variable),
    value: initialiser(),
  };
}

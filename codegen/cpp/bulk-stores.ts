import { fixedLength } from "../analysis/references.ts";
import { elementSlot } from "../ir/build.ts";
import type { Expr } from "../ir/nodes.ts";
import { atom, binary, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { bits } from "./integers.ts";
import { isOwner, lengthOf, pointerTo } from "./references.ts";
import { stored } from "./values.ts";

/** `fill` and `set`. */
export function bulkStore(cx: Emitter, { kind, operands: [array, given, ...bounds] }: Expr): CExpr {
  const [start, end] = bounds.map((each) => bits(cx, each).code);
  const target = pointerTo(cx, array);
  if (kind === "copy") {
    const first = start ? binary(target, "+", start) : target;
    return cx.helper("copy", [first, pointerTo(cx, given), lengthOf(cx, given)]);
  }
  const value = stored(cx, given, elementSlot(array));
  const isWhole = !start && isOwner(array) && fixedLength(array) !== 0;
  const range = isWhole ? [] : [start ?? atom("0"), end ?? lengthOf(cx, array)];
  return cx.helper("fill", [target, value, ...range]);
}

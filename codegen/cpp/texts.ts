import { constantValue } from "../ir/constants.ts";
import type { Expr } from "../ir/nodes.ts";
import { quoted } from "../print/text.ts";
import { atom, choice, invoke, member, type CExpr, type CType } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { named } from "./types.ts";

const CHARACTERS = { kind: "array", of: named("char") } as const;

/** A literal that is compared by its address has one definition, and the others stand in place. */
export function textLiteral(
  cx: Emitter,
  text: string,
  isCompared = cx.program.internedTexts.has(text),
): CExpr {
  if (!isCompared) return atom(quoted(text));
  const stem = text
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .slice(0, 24)
    .toUpperCase();
  return cx.constant(`"${text}"`, () => ({
    name: `TEXT_${stem}`.replace(/_$/, ""),
    type: CHARACTERS,
    code: atom(quoted(text)),
  }));
}

export function characterAt(cx: Emitter, text: Expr, index: Expr): CExpr {
  const values = [cx.scalar(text), cx.bits(index).code];
  const wide = [...cx.program.wideCharacters].map((each) => atom(quoted(each)));
  if (wide.length === 0) return cx.helper("charAt", values);
  const type: CType = { kind: "array", of: { ...CHARACTERS, length: 4 } };
  const table = cx.constant("wide", () => ({
    name: "WIDE_CHARACTERS",
    type,
    code: { kind: "braces", values: wide },
  }));
  return cx.helper("charAt", [...values, table]);
}

/** The text of an object that lasts to the end of the statement. */
export const spelt = (speller: CExpr): CExpr => invoke(member(speller, "text"));

export function toText(cx: Emitter, value: Expr): CExpr {
  const constant = constantValue(value);
  if (constant !== undefined) return atom(quoted(String(constant)));
  if (value.type.kind === "bool") return choice(cx.scalar(value), atom('"true"'), atom('"false"'));
  return spelt(
    cx.helper(value.type.kind === "double" ? "NumberText" : "IntegerText", [cx.scalar(value)]),
  );
}

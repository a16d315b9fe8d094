// The facade's members say how they are written in C++: see docs/bindings.md.
import type { BoundArgument } from "../ir/library.ts";
import type { Expr, FacadeUse } from "../ir/nodes.ts";
import { INT } from "../ir/types.ts";
import { atom, invoke, member, type CExpr } from "../print/tree.ts";
import type { Emitter } from "./emitter.ts";
import { lengthOf, objectAt, pointerTo } from "./references.ts";

/** The C++ for what follows a `$`. It may stand for any number of arguments. */
type Placeholders = (name: string) => CExpr[];

export function facadeUse(cx: Emitter, use: FacadeUse): CExpr {
  const valuesOf = (bound: BoundArgument): CExpr[] =>
    bound.operands.map((index) => argument(cx, use.operands[index], bound));
  return fillTemplate(cx, use.binding.template, (placeholder) => {
    if (placeholder === "args") {
      return use.arguments
        .filter(({ name, isOmitted }) => name !== "this" && !isOmitted)
        .flatMap(valuesOf);
    }
    const [name, isLength] = placeholder.split(".");
    const bound = use.arguments.find((each) => each.name === name)!;
    return isLength ? [lengthOf(cx, use.operands[bound.operands[0]])] : valuesOf(bound);
  });
}

function argument(cx: Emitter, value: Expr, { type }: BoundArgument): CExpr {
  const { kind } = value.type;
  if (kind === "array" || kind === "list") return pointerTo(cx, value);
  if (kind === "object") return objectAt(cx, value);
  return type?.kind === "int"
    ? cx.stored(value, { type: INT, declared: type.storage })
    : cx.scalar(value);
}

/** A template is made of calls, braces, members and plain C++ with no placeholder in it. */
export function fillTemplate(cx: Emitter, template: string, placeholders: Placeholders): CExpr {
  const all = (list: string): CExpr[] => splitArguments(list).flatMap(parse);
  const parse = (text: string): CExpr[] => {
    if (!text.includes("$")) return [atom(text)];
    if (/^\$\w+(\.length)?$/.test(text)) return placeholders(text.slice(1));
    if (text.startsWith("{")) return [{ kind: "braces", values: all(text.slice(1, -1)) }];
    const [, callee, list] = /^([^(]+)\((.*)\)$/.exec(text) ?? [];
    if (callee) return [invoke(parse(callee)[0], ...all(list))];
    const [, object, name] = /^(.+)\.(\w+)$/.exec(text) ?? [];
    if (object) return [member(parse(object)[0], name)];
    throw new Error(`The facade's template ${template} is not understood.`);
  };
  return parse(cx.fromLibrary(template))[0];
}

function splitArguments(list: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of list) {
    depth += Number("({".includes(character)) - Number(")}".includes(character));
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

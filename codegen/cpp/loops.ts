import { fixedLength } from "../analysis/references.ts";
import type { Loop, Stmt } from "../ir/nodes.ts";
import { root } from "../ir/types.ts";
import { slotOf, walk } from "../ir/walk.ts";
import type { CExpr, CStmt, CVariable } from "../print/tree.ts";
import { negation } from "./conditions.ts";
import { isOwner, isSpan } from "./references.ts";
import { scoped, type BodyWriter, type Target } from "./statements.ts";
import { requireSize } from "./types.ts";
import { fetch, scalar } from "./values.ts";
import { declaration } from "./variables.ts";

export function writeLoop(writer: BodyWriter, loop: Loop): CStmt[] {
  return rangeFor(writer, loop) ?? generalLoop(writer, loop);
}

function turnOf(writer: BodyWriter, target: Target, body: Stmt[]): CStmt[] {
  const own = writer.all(body);
  return target.continue ? [...scoped(own), { kind: "label", name: target.continue }] : own;
}

/** The statements as a comma list, if they can be one. */
function effectsOf(writer: BodyWriter, statements: Stmt[]): CExpr[] | undefined {
  const values = statements.flatMap((each) => (each.kind === "evaluate" ? each.value : []));
  if (values.length === statements.length) return values.map((each) => writer.effect(each));
}

/** Whatever does not fit between the parentheses goes before the loop, or inside it. */
function generalLoop(writer: BodyWriter, loop: Loop): CStmt[] {
  const { cx } = writer;
  const { label, testsLast } = loop;
  const [first, ...others] = loop.init;
  const isDeclaration = first?.kind === "declare" && others.length === 0 && !first.variable.memory;
  const init = isDeclaration ? declaration(cx, first) : first && effectsOf(writer, loop.init);
  const setUp = init ? [] : writer.all(loop.init);

  const exit = writer.all(loop.prelude);
  const test = loop.test && exit.length === 0 ? scalar(cx, loop.test) : undefined;
  if (loop.test && !test) {
    exit.push({
      kind: "if",
      test: negation(cx, loop.test),
      then: [{ kind: "break" }],
      otherwise: [],
    });
  }
  const update = effectsOf(writer, loop.update);
  const tail = testsLast ? exit : update ? [] : writer.all(loop.update);

  const target: Target = { label, kind: "loop", hasTail: tail.length > 0 };
  return writer.inside(target, () => {
    const body = [...(testsLast ? [] : exit), ...turnOf(writer, target, loop.body), ...tail];
    if (testsLast && test) return { kind: "do", test, body };
    const written: CStmt = { kind: "for", init, test, update: update ?? [], body };
    return setUp.length > 0 ? { kind: "block", body: [...setUp, written] } : written;
  });
}

/** A `for…of` over an array whose length C++ knows. The IR has it as a counting loop. */
function rangeFor(writer: BodyWriter, { label, init, test, body }: Loop): CStmt[] | undefined {
  const { cx } = writer;
  const [[counter], [first, ...rest]] = [init, body];
  const isCounted = counter?.kind === "declare" && counter.variable.synthetic;
  if (!isCounted || test?.operands[1]?.kind !== "length" || first?.kind !== "declare") return;
  const { variable, value } = first;
  if (value?.kind !== "element") return;
  const [array] = value.operands;
  const hasEnd = isOwner(array) ? fixedLength(array) !== 0 : isSpan(array);
  let counterUses = 0;
  walk(body, {
    expression(each) {
      if (each.kind === "variable" && each.variable === counter.variable) counterUses++;
    },
  });
  const isObject = !!slotOf(value).owns && value.type.kind === "object";
  const needsCopy =
    !!root(variable.slot).span !== !!slotOf(value).span || (isObject && !variable.isConst);
  if (array.kind !== "variable" || !hasEnd || counterUses !== 1 || needsCopy) return;

  const item: CVariable = { ...declaration(cx, { ...first, value: undefined }), value: undefined };
  item.type = { ...item.type, isConst: variable.isConst };
  if (isObject && item.type.kind === "pointer") {
    item.type = { kind: "reference", of: item.type.of };
    cx.aliases.add(variable);
  }
  requireSize(cx, slotOf(value));
  const target: Target = { label, kind: "loop" };
  return writer.inside(target, () => ({
    kind: "forEach",
    item,
    array: fetch(cx, array),
    body: turnOf(writer, target, rest),
  }));
}

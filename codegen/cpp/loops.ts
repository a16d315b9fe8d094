import { constantNumber } from "../ir/constants.ts";
import type { Expr, Loop, Stmt, Variable } from "../ir/nodes.ts";
import { walk } from "../ir/statements.ts";
import { scoped, type CExpr, type CStmt, type CVariable } from "../print/tree.ts";
import { negation } from "./conditions.ts";
import type { Emitter } from "./emitter.ts";
import { aroundLoop, collects } from "./pool.ts";
import type { BodyWriter, Target } from "./statements.ts";
import { declaredType, requireBases, requireSize } from "./types.ts";
import { declaration } from "./variables.ts";

export function writeLoop(writer: BodyWriter, loop: Loop): CStmt[] {
  const { cx } = writer;
  // A range would fetch its item before the turn's collection had moved it.
  return aroundLoop(
    cx,
    loop,
    (start) =>
      (collects(cx, loop) ? undefined : rangeFor(writer, loop, start)) ??
      generalLoop(writer, loop, start),
  );
}

function turnOf(
  writer: BodyWriter,
  target: Target,
  body: readonly Stmt[],
  start: CStmt[],
): CStmt[] {
  const own = [...start, ...writer.all(body)];
  if (target.continue) return [...scoped(own), { kind: "label", name: target.continue }];
  // What a turn frees at its end must not include what the statements after it make.
  return target.hasTail && start.length > 0 ? scoped(own) : own;
}

/** The statements as a comma list, if they can be one. */
function effectsOf(writer: BodyWriter, statements: readonly Stmt[]): CExpr[] | undefined {
  const values = statements.flatMap((each) => (each.kind === "evaluate" ? each.value : []));
  if (values.length === statements.length) return values.map((each) => writer.effect(each));
}

/** Whatever does not fit between the parentheses goes before the loop, or inside it. */
function generalLoop(writer: BodyWriter, loop: Loop, start: CStmt[]): CStmt[] {
  const { cx } = writer;
  const { label, testsLast } = loop;
  const [first, ...others] = loop.init;
  const isDeclaration =
    first?.kind === "declare" && others.length === 0 && !cx.memory.sectionOf(first.variable);
  const init = isDeclaration ? declaration(cx, first) : first && effectsOf(writer, loop.init);
  const setUp = init ? [] : writer.all(loop.init);

  const exit = writer.all(loop.prelude);
  const test = loop.test && exit.length === 0 ? cx.scalar(loop.test) : undefined;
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
    const body = [...(testsLast ? [] : exit), ...turnOf(writer, target, loop.body, start), ...tail];
    if (testsLast && test) return { kind: "do", test, body };
    const written: CStmt = { kind: "for", init, test, update: update ?? [], body };
    return setUp.length > 0 ? { kind: "block", body: [...setUp, written] } : written;
  });
}

const reads = (value: Expr | undefined, variable: Variable): boolean =>
  value?.kind === "variable" && value.variable === variable;

/** The variable and the array of `for (let i = 0; i < array.length; i++)`, if the compiler wrote that. */
function countedArray({ init, prelude, test, update }: Loop): [Variable, Variable] | undefined {
  const [[counter], [step]] = [init, update];
  if (init.length !== 1 || update.length !== 1 || prelude.length > 0) return undefined;
  if (
    counter.kind !== "declare" ||
    !counter.variable.synthetic ||
    !counter.value ||
    constantNumber(counter.value) !== 0
  )
    return undefined;
  const next =
    step.kind === "evaluate" &&
    step.value.kind === "assign" &&
    step.value.step &&
    step.value.operands;
  const goesUp =
    next &&
    reads(next[0], counter.variable) &&
    next[1].kind === "operation" &&
    next[1].operator === "+";
  if (!goesUp || test?.kind !== "operation" || test.operator !== "<") return undefined;
  const [index, length] = test.operands;
  const array = length.kind === "length" && length.operands[0];
  return array && array.kind === "variable" && reads(index, counter.variable)
    ? [counter.variable, array.variable]
    : undefined;
}

/** Whether C++ knows where an array ends, and that stays so throughout the body. */
function hasSteadyEnd(
  { memory, effects }: Emitter,
  array: Expr & { kind: "variable" },
  body: readonly Stmt[],
): boolean {
  if (memory.isOwner(array)) return memory.fixedLength(array) !== 0;
  const { writes } = effects.ofStatements(body);
  const isSteady = (writes & (effects.lengthOf(array) | effects.locationOf(array))) === 0n;
  return isSteady && (array.type.kind === "list" || memory.isSpan(array));
}

/** A `for…of`, or a `forEach`, as C++ has it. The IR has it as a counting loop. */
function rangeFor(writer: BodyWriter, loop: Loop, start: CStmt[]): CStmt[] | undefined {
  const { cx } = writer;
  const { label, body } = loop;
  const [[counter, whole] = [], [first, ...rest]] = [countedArray(loop), body];
  if (!counter || !whole || first?.kind !== "declare" || first.value?.kind !== "element") return;
  const { variable, value } = first;
  const [array, index] = value.operands;
  if (array.kind !== "variable" || array.variable !== whole || !reads(index, counter)) return;
  let counterUses = 0;
  walk(body, { expression: (each) => void (reads(each, counter) && counterUses++) });
  const [given, taken] = [value.slot, variable.slot].map((slot) => cx.memory.holdingOf(slot));
  const isObject = !!given.owns && value.type.kind === "object";
  const needsConversion =
    !!taken.span !== cx.memory.isSpan(value) ||
    cx.widths.enumerationOf(value.slot) !== cx.widths.enumerationOf(variable.slot) ||
    (isObject && !variable.isConst);
  if (counterUses !== 1 || needsConversion || !hasSteadyEnd(cx, array, body)) return;

  const type = { ...declaredType(cx, variable.slot), isConst: variable.isConst };
  const item: CVariable = { kind: "variable", specifiers: [], type, name: cx.nameOf(variable) };
  if (isObject && type.kind === "pointer") {
    item.type = { kind: "reference", of: type.of };
    cx.aliases.add(variable);
  }
  // GCC takes a `const` item of a class type for a copy made by mistake.
  else if (type.kind === "generic" || value.type.kind === "double") type.isConst = false;
  requireSize(cx, value.slot);
  requireBases(cx, value, variable.slot);
  const target: Target = { label, kind: "loop" };
  return writer.inside(target, () => ({
    kind: "forEach",
    item,
    array: cx.fetch(array),
    body: turnOf(writer, target, rest, start),
  }));
}

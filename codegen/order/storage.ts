import { isAggregate, isConstant, isZero, startsZeroed } from "../analysis/constancy.ts";
import { lengthMade } from "../analysis/ownership.ts";
import { assign, bulk, call, countingLoop, declare, element } from "../ir/build.ts";
import { elementSlot, field, literal, read } from "../ir/build.ts";
import type { Allocation, Declaration, Expr, Place, Variable } from "../ir/nodes.ts";
import { root, VOID, type Slot, type Type } from "../ir/types.ts";
import { slotOf, walkExpression } from "../ir/walk.ts";
import { discard, order } from "./expressions.ts";
import type { Sequencer } from "./sequencer.ts";

// With no heap, each new array or object becomes memory of its own and the code that fills it.

/** A literal with more elements than this is copied from flash rather than stored one by one. */
const LONGEST_UNROLLED = 8;

/** Builds an allocation in `target`, or else in memory made for it, and returns where it is. */
export function placeAllocation(
  s: Sequencer,
  allocation: Allocation,
  target?: Place,
  name?: string,
): Expr {
  const stem =
    name ?? (target && pathName(target)) ?? (allocation.type.kind === "array" ? "array" : "object");
  if (target) return (fillIn(s, target, allocation, stem), target);
  const dimensions = allocation.home === "flash" ? [] : s.dimensions;
  const slot = dimensions.reduceRight(
    (inner, { length }) => owningSlot({ kind: "array", element: inner }, length),
    owningSlot(allocation.type, lengthMade(allocation)),
  );
  const storageName = allocation.home === "flash" ? stem : `${stem}Storage`;
  if (allocation.home !== "object" && dimensions.length === 0) {
    const variable = storageVariable(s, allocation, storageName, slot);
    return (declareOwner(s, variable, allocation, stem), read(variable));
  }
  const whole =
    allocation.home === "object"
      ? addField(s, storageName, slot)
      : addVariable(s, allocation, storageName, slot);
  const place = dimensions.reduce((array, { index }) => element(array, read(index)), whole);
  return (fillIn(s, place, allocation, stem), place);
}

function owningSlot(type: Slot["type"], length?: number): Slot {
  return { type, owns: true, lengths: new Set(length === undefined ? [] : [length]) };
}

function pathName(place: Expr): string | undefined {
  return place.kind === "variable"
    ? place.variable.name
    : place.kind === "field"
      ? place.name
      : undefined;
}

function storageVariable(
  s: Sequencer,
  { home, node }: Allocation,
  name: string,
  slot: Slot,
): Variable {
  const memory = home === "flash" || home === "static" ? home : undefined;
  const owner = memory && s.addGlobal ? undefined : s.fn;
  return { name, slot, isConst: true, owner, memory, synthetic: true, node };
}

function addVariable(s: Sequencer, allocation: Allocation, name: string, slot: Slot): Place {
  const variable = storageVariable(s, allocation, name, slot);
  if (variable.owner) s.regionTop.push(declare(variable));
  else s.addGlobal!({ kind: "declare", variable, before: [] });
  return read(variable);
}

function addField(s: Sequencer, stem: string, slot: Slot): Place {
  const keeper = s.fn.keeper!;
  const { fields } = root((keeper.slot.type as Type & { kind: "object" }).struct);
  let name = stem;
  for (let count = 2; fields.has(name); count++) name = `${stem}${count}`;
  fields.set(name, slot);
  return field(read(keeper), name);
}

/**
 * Declares a variable that holds an allocation itself. `item` is the declaration of a top-level
 * variable of the source, which exists already.
 */
export function declareOwner(
  s: Sequencer,
  variable: Variable,
  allocation: Allocation,
  stem: string,
  item?: Declaration,
): void {
  const onStack = !variable.memory;
  const isHoisted = onStack && (s.inBranch || allocation.outlivesBlock || s.shared.has(variable));
  const accepts = (part: Expr): boolean =>
    onStack ? isInert(s, part) : part.kind === "allocate" || isConstant(part);
  const isBraced = !isHoisted && isAggregate(allocation, accepts);
  const value = isBraced && !startsZeroed(allocation) ? braced(s, allocation, stem) : undefined;

  if (item) item.value = value;
  else if (!variable.owner) s.addGlobal!({ kind: "declare", variable, value, before: [] });
  else (isHoisted ? s.regionTop : s.out).push(declare(variable, value));
  if (!isBraced) fillIn(s, read(variable), allocation, stem);
}

/** It can stand between braces as it is, in any order. */
function isInert(s: Sequencer, value: Expr): boolean {
  let needsStatements = false;
  walkExpression(value, {
    expression: (each) =>
      void (needsStatements ||= each.kind === "allocate" && each.home !== "flash"),
  });
  return !needsStatements && !s.changesState(value);
}

function partName(allocation: Allocation, stem: string, index: number): string {
  return `${stem}_${allocation.form === "record" ? allocation.names[index] : index}`;
}

/** The same literal, with the parts that it points to placed elsewhere. */
function braced(s: Sequencer, allocation: Allocation, stem: string): Allocation {
  if (startsZeroed(allocation)) return { ...allocation, form: "zeros", length: 0, operands: [] };
  const operands = allocation.operands.map((part, index) => {
    if (part.kind !== "allocate") return order(s, part);
    const name = partName(allocation, stem, index);
    return part.isEmbedded ? braced(s, part, name) : placeAllocation(s, part, undefined, name);
  });
  return { ...allocation, operands };
}

/** Emits the statements that turn zeroed memory into the allocation. */
function fillIn(s: Sequencer, place: Place, allocation: Allocation, stem: string): void {
  const { operands } = allocation;
  if (startsZeroed(allocation)) return;
  switch (allocation.form) {
    case "elements":
      if (operands.length > LONGEST_UNROLLED && isNumberTable(allocation)) {
        const table = placeAllocation(
          s,
          { ...allocation, home: "flash" },
          undefined,
          `${stem}Initial`,
        );
        return discard(s, bulk("copy", [place, table]));
      }
      return operands.forEach((part, at) =>
        storePart(s, element(place, literal(at)), part, partName(allocation, stem, at)),
      );
    case "record":
      return operands.forEach((part, at) =>
        storePart(s, field(place, allocation.names[at]), part, partName(allocation, stem, at)),
      );
    case "filled":
    case "copied":
      return discard(s, bulk(allocation.form === "filled" ? "fill" : "copy", [place, operands[0]]));
    case "generated": {
      const { index, length } = allocation;
      const outer = s.dimensions;
      s.dimensions = [...outer, { index, length }];
      const [body] = s.capture(() => storePart(s, element(place, read(index)), operands[0], stem));
      s.dimensions = outer;
      if (body.length > 0) s.out.push(countingLoop(index, literal(length), body));
      return;
    }
    case "instance": {
      const isIdle = operands.length === 0 && allocation.init.body.length === 0;
      return isIdle ? undefined : discard(s, call(allocation.init, [place, ...operands]));
    }
    case "libraryObject": {
      const shifted = allocation.arguments.map((each) => ({
        ...each,
        operands: each.operands.map((at) => at + 1),
      }));
      const bound = [{ name: "this", operands: [0] }, ...shifted];
      const { binding } = allocation;
      return discard(s, {
        kind: "facade",
        type: VOID,
        binding,
        arguments: bound,
        operands: [place, ...operands],
        result: { type: VOID },
      });
    }
  }
}

function isNumberTable(allocation: Allocation): boolean {
  return elementSlot(allocation).type.kind === "int" && allocation.operands.every(isConstant);
}

function storePart(s: Sequencer, place: Place, value: Expr, stem: string): void {
  if (value.kind === "allocate" && slotOf(place).owns) fillIn(s, place, value, stem);
  else if (!isZero(value)) discard(s, assign(place, named(s, value, stem)));
}

/** Places a new array or object now, so that its memory is named after what refers to it. */
export function named(s: Sequencer, value: Expr, stem: string): Expr {
  return value.kind === "allocate" ? placeAllocation(s, value, undefined, stem) : value;
}

// Each new array or object becomes memory of its own, and the code that fills it.
import { usesPool } from "../analysis/effects.ts";
import {
  isAggregate,
  isConstant,
  isEmbedded,
  isZero,
  startsZeroed,
} from "../analysis/memory/constancy.ts";
import { lengthMade } from "../analysis/memory/table.ts";
import { capitalised } from "../hir/build.ts";
import {
  assign,
  builtin,
  call,
  countingLoop,
  element,
  elementSlot,
  field,
  literal,
  read,
} from "../ir/build.ts";
import type { Allocation, Expr, Place, Variable } from "../ir/nodes.ts";
import { declare, walkExpression } from "../ir/statements.ts";
import { VOID, lineageOf, type Field, type Slot, type Type, type TypeOf } from "../ir/types.ts";
import { keeperOf } from "../ir/walk.ts";
import { mustSpill, orderOperands } from "./operands.ts";
import type { Sequencer } from "./sequencer.ts";

/** A literal with more elements than this is copied from flash rather than stored one by one. */
const LONGEST_UNROLLED = 8;

/** Builds an allocation in `target`, or else in memory made for it, and returns where it is. */
export function placeAllocation(
  s: Sequencer,
  allocation: Allocation,
  target?: Place,
  name?: string,
): Expr {
  const stem = name ?? (target && pathName(target)) ?? defaultName(allocation);
  if (target) return (fillIn(s, target, allocation, stem), target);
  const home = s.memory.homeOf(allocation);
  if (home === "pool") return placeInPool(s, allocation, name && `new${capitalised(name)}`);
  const dimensions = home === "flash" ? [] : s.dimensions;
  const slot = dimensions.reduceRight(
    (inner, { length }) => owningSlot(s, { kind: "array", element: inner }, length),
    owningSlot(s, allocation.type, lengthMade(allocation)),
  );
  const storageName = home === "flash" ? stem : `${stem}Storage`;
  if (home !== "object" && dimensions.length === 0) {
    const variable = storageVariable(s, allocation, storageName, slot);
    return (declareOwner(s, variable, allocation, stem), read(variable));
  }
  const whole =
    home === "object"
      ? addField(s, storageName, slot)
      : addVariable(s, allocation, storageName, slot);
  const place = dimensions.reduce((array, { index }) => element(array, read(index)), whole);
  return (fillIn(s, place, allocation, stem), place);
}

function defaultName({ type, lentTo }: Allocation): string {
  if (type.kind !== "object") return "array";
  const { name, anonymous } = type.struct;
  return anonymous && !lentTo ? "object" : name[0].toLowerCase() + name.slice(1);
}

/** A literal or a `new` stays one expression. Anything else is zeroed memory, and the code that fills it. */
function placeInPool(s: Sequencer, allocation: Allocation, name = defaultName(allocation)): Expr {
  const { form } = allocation;
  if (form === "elements" || form === "record" || (form === "instance" && !isIdle(s, allocation)))
    return { ...allocation, operands: orderOperands(s, allocation) };
  const blank: Allocation = {
    ...allocation,
    form: "zeros",
    length: lengthMade(allocation) ?? 0,
    operands: [],
  };
  if (startsZeroed(s.memory, allocation) || isIdle(s, allocation)) return blank;
  // JavaScript makes the thing after its operands, and the emulator charges for it then.
  const comesFirst = (part: Expr): boolean =>
    usesPool(s.effects.of(part)) || s.changesState(part) || mustSpill(s, allocation, part);
  const operands =
    form === "generated" ? allocation.operands : orderOperands(s, allocation, [], comesFirst);
  const place = s.spill(blank, name) as Place;
  fillIn(s, place, { ...allocation, operands }, name);
  return place;
}

function owningSlot(s: Sequencer, type: Type, length?: number): Slot {
  return s.slot(type, { owns: true, lengths: new Set(length === undefined ? [] : [length]) });
}

function pathName(place: Place): string | undefined {
  return place.kind === "variable"
    ? place.variable.name
    : place.kind === "field"
      ? place.field.name
      : undefined;
}

function storageVariable(s: Sequencer, allocation: Allocation, name: string, slot: Slot): Variable {
  const home = s.memory.homeOf(allocation);
  const section = home === "flash" || home === "static" ? home : undefined;
  const owner = section && s.storage ? undefined : s.fn;
  const variable = { name, slot, isConst: true, owner, synthetic: true, node: allocation.node };
  if (section) s.memory.putIn(variable, section);
  return variable;
}

function addVariable(s: Sequencer, allocation: Allocation, name: string, slot: Slot): Place {
  const variable = storageVariable(s, allocation, name, slot);
  (variable.owner ? s.regionTop : s.storage!).push(declare(variable));
  return read(variable);
}

function addField(s: Sequencer, name: string, slot: Slot): Place {
  const { program, keptFields } = s.whole;
  const keeper = keeperOf(program, s.fn)!;
  const { struct } = keeper.slot.type as TypeOf<"object">;
  const kept = { name, slot, synthetic: true };
  keptFields.set(struct, [...(keptFields.get(struct) ?? []), kept]);
  return field(read(keeper), struct, kept);
}

/** Declares a variable that holds an allocation itself. */
export function declareOwner(
  s: Sequencer,
  variable: Variable,
  allocation: Allocation,
  stem: string,
): void {
  const { memory } = s;
  const onStack = !memory.sectionOf(variable);
  const isHoisted =
    onStack &&
    (s.inBranch || memory.placementOf(allocation).outlivesBlock || s.shared.has(variable));
  const accepts = (part: Expr): boolean =>
    onStack
      ? isInert(s, part)
      : part.kind === "allocate"
        ? memory.homeOf(part) !== "pool"
        : isConstant(memory, part);
  const isBraced = !isHoisted && isAggregate(memory, allocation, accepts);
  const value =
    isBraced && !startsZeroed(memory, allocation) ? braced(s, allocation, stem) : undefined;
  (!variable.owner ? s.storage! : isHoisted ? s.regionTop : s.out).push(declare(variable, value));
  if (!isBraced) fillIn(s, read(variable), allocation, stem);
}

/** It can stand between braces as it is, in any order. */
function isInert(s: Sequencer, value: Expr): boolean {
  let needsStatements = false;
  walkExpression(value, {
    expression: (each) =>
      void (needsStatements ||= each.kind === "allocate" && s.memory.homeOf(each) !== "flash"),
  });
  return !needsStatements && !s.changesState(value);
}

function partName(allocation: Allocation, stem: string, index: number): string {
  return `${stem}_${allocation.form === "record" ? allocation.fields[index].name : index}`;
}

/** The same literal, with the parts that it points to placed elsewhere. */
function braced(s: Sequencer, allocation: Allocation, stem: string): Allocation {
  if (startsZeroed(s.memory, allocation))
    return { ...allocation, form: "zeros", length: 0, operands: [] };
  const operands = allocation.operands.map((part, index) => {
    if (part.kind !== "allocate") return s.order(part);
    const name = partName(allocation, stem, index);
    return isEmbedded(s.memory, part)
      ? braced(s, part, name)
      : placeAllocation(s, part, undefined, name);
  });
  return { ...allocation, operands };
}

function isIdle(s: Sequencer, allocation: Allocation): boolean {
  if (allocation.form !== "instance" || allocation.operands.length > 0) return false;
  return s.whole.program.bodies.get(allocation.init)!.length === 0;
}

/** Emits the statements that turn zeroed memory into the allocation. */
function fillIn(s: Sequencer, place: Place, allocation: Allocation, stem: string): void {
  const { operands } = allocation;
  if (startsZeroed(s.memory, allocation) || isIdle(s, allocation)) return;
  switch (allocation.form) {
    case "zeros":
      return;
    case "table":
      if (allocation.length > LONGEST_UNROLLED) return copyFromFlash(s, place, allocation, stem);
      return allocation.values.forEach((value, at) =>
        storePart(s, element(place, literal(at)), literal(value), stem),
      );
    case "elements":
      if (operands.length > LONGEST_UNROLLED && isNumberTable(s, allocation))
        return copyFromFlash(s, place, allocation, stem);
      return operands.forEach((part, at) =>
        storePart(s, element(place, literal(at)), part, partName(allocation, stem, at)),
      );
    case "record":
      return operands.forEach((part, at) =>
        storePart(s, fieldOf(place, allocation.fields[at]), part, partName(allocation, stem, at)),
      );
    case "filled":
    case "copied":
      return s.discard(
        builtin(allocation.form === "filled" ? "fill" : "copy", [place, operands[0]], VOID),
      );
    case "generated":
      return generate(s, place, allocation, stem);
    case "instance":
      return s.discard(call(allocation.init, [place, ...operands], allocation.node));
    case "libraryObject": {
      const { binding, node } = allocation;
      const shifted = allocation.arguments.map((each) => ({
        ...each,
        operands: each.operands.map((at) => at + 1),
      }));
      const bound = [{ name: "this", operands: [0] }, ...shifted];
      const result = { type: VOID };
      return s.discard({
        kind: "facade",
        ...result,
        binding,
        arguments: bound,
        operands: [place, ...operands],
        result,
        node,
      });
    }
  }
}

function fieldOf(place: Place, member: Field): Place {
  const { struct } = place.type as TypeOf<"object">;
  return field(
    place,
    lineageOf(struct).find(({ fields }) => fields.includes(member))!,
    member,
  );
}

function generate(
  s: Sequencer,
  place: Place,
  { index, length, operands }: Allocation & { form: "generated" },
  stem: string,
): void {
  const outer = s.dimensions;
  s.dimensions = [...outer, { index, length }];
  const [body] = s.capture(() => storePart(s, element(place, read(index)), operands[0], stem));
  s.dimensions = outer;
  if (body.length > 0) s.out.push(countingLoop(index, literal(length), body));
}

function copyFromFlash(s: Sequencer, place: Place, allocation: Allocation, stem: string): void {
  const table = placeAllocation(s, s.rehomed(allocation, "flash"), undefined, `${stem}Initial`);
  s.discard(builtin("copy", [place, table], VOID));
}

function isNumberTable(s: Sequencer, allocation: Allocation): boolean {
  const { kind } = elementSlot(allocation).type;
  return (
    (kind === "int" || kind === "double") &&
    allocation.operands.every((each) => isConstant(s.memory, each))
  );
}

function storePart(s: Sequencer, place: Place, value: Expr, stem: string): void {
  if (value.kind === "allocate" && s.memory.isOwner(place)) fillIn(s, place, value, stem);
  else if (!isZero(s.memory, value)) s.discard(assign(place, named(s, value, stem)));
}

/** Places a new array or object now, so that its memory is named after what refers to it. */
export function named(s: Sequencer, value: Expr, stem: string): Expr {
  return value.kind === "allocate" ? placeAllocation(s, value, undefined, stem) : value;
}

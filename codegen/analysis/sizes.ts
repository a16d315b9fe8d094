import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import { STORAGES } from "../ir/integers.ts";
import type { Fn, Program, Variable } from "../ir/nodes.ts";
import { root, type Slot, type Struct } from "../ir/types.ts";
import { walk } from "../ir/walk.ts";
import { isConstant } from "./constancy.ts";
import { storageOf } from "./widths.ts";

export const RAM_BUDGET = 10_240;
/** For static data and the stack together. */
export const RAM_LIMIT = 12_288;
/** A sketch's 245,760 bytes, less what the library takes. */
const FLASH_LIMIT = 180_000;
const POINTER = 4;

export interface StaticRam {
  bytes: number;
  /** Largest first. */
  items: { name: string; bytes: number }[];
}

interface Layout {
  bytes: number;
  alignment: number;
}

const roundUp = (bytes: number, alignment: number): number =>
  Math.ceil(bytes / alignment) * alignment;
const scalar = (bytes: number): Layout => ({ bytes, alignment: bytes });

/** The length that an owning array is declared with: C++ has no empty arrays. */
export function capacityOf(slot: Slot): number {
  return Math.max(1, ...(root(slot).lengths ?? []));
}

const layouts = new WeakMap<Struct, Layout>();

function layoutOf(member: Slot): Layout {
  const slot = root(member);
  const { type } = slot;
  if (type.kind === "bool") return scalar(1);
  if (type.kind === "libraryEnum") return scalar(STORAGES[type.storage].bytes);
  if (type.kind === "int") {
    const storage = storageOf(slot);
    return scalar(storage === "i64" ? 8 : STORAGES[storage].bytes);
  }
  if (slot.owns && type.kind === "object") {
    const struct = root(type.struct);
    if (!layouts.has(struct)) layouts.set(struct, layoutOfStruct(struct));
    return layouts.get(struct)!;
  }
  if (!slot.owns || type.kind !== "array")
    return { bytes: slot.span ? 2 * POINTER : POINTER, alignment: POINTER };
  const element = layoutOf(type.element);
  return { ...element, bytes: element.bytes * capacityOf(slot) };
}

function layoutOfStruct({ library, fields }: Struct): Layout {
  if (library) return { bytes: library.bytes, alignment: POINTER };
  let [bytes, alignment] = [0, 1];
  for (const field of [...fields.values()].map(layoutOf)) {
    bytes = roundUp(bytes, field.alignment) + field.bytes;
    alignment = Math.max(alignment, field.alignment);
  }
  return { bytes: roundUp(Math.max(1, bytes), alignment), alignment };
}

/** A `const` that C++ works out while compiling takes no memory. */
export function isCompileTime({ value, slot }: Variable): boolean {
  return value !== undefined && !root(slot).owns && value.kind !== "allocate" && isConstant(value);
}

function localsOf(fn: Fn): Variable[] {
  const locals: Variable[] = [];
  walk(fn.body, {
    statement: (each) => void (each.kind === "declare" && locals.push(each.variable)),
  });
  return locals.filter((variable) => variable.owner && !isCompileTime(variable));
}

/** The arrays and objects on a function's stack. */
export function stackDataOf(fn: Fn): number {
  const owners = localsOf(fn).filter(({ memory, slot }) => !memory && root(slot).owns);
  return owners.reduce((sum, { slot }) => sum + roundUp(layoutOf(slot).bytes, 8), 0);
}

/** A cautious size for one call: every register saved, and every variable on the stack. */
export function frameOf(fn: Fn): number {
  const savedRegisters = 36;
  const scalars = [...fn.parameters, ...localsOf(fn)].filter(({ slot }) => !root(slot).owns);
  const bytes = scalars.reduce(
    (sum, { slot }) => sum + roundUp(layoutOf(slot).bytes, 4),
    savedRegisters,
  );
  return roundUp(bytes, 8) + stackDataOf(fn);
}

/** Measures the game's data, and reports what is too much for the console. */
export function measureStatics(program: Program, found: Diagnostics): StaticRam {
  const globals = program.modules.flatMap(({ items }) =>
    items.flatMap((item) => (item.kind === "declare" ? [item.variable] : [])),
  );
  const lasting = [
    ...globals,
    ...program.functions.flatMap(localsOf).filter(({ memory }) => memory),
  ];
  const measure = (
    variables: Variable[],
  ): StaticRam & { at?: Variable["node"]; largest: string } => {
    const sized = variables.map(({ name, slot, node }) => ({
      name,
      node,
      bytes: layoutOf(slot).bytes,
    }));
    sized.sort((a, b) => b.bytes - a.bytes);
    return {
      bytes: sized.reduce((sum, { bytes }) => sum + bytes, 0),
      items: sized.map(({ name, bytes }) => ({ name, bytes })),
      at: sized[0]?.node,
      largest: sized
        .slice(0, 5)
        .map(({ name, bytes }) => `${name} (${problems.bytes(bytes)} bytes)`)
        .join(", "),
    };
  };
  const ram = measure(lasting.filter((each) => each.memory !== "flash" && !isCompileTime(each)));
  const flash = measure(lasting.filter(({ memory }) => memory === "flash"));
  if (ram.bytes > RAM_LIMIT)
    found.report(problems.ramExceeded(ram.bytes, RAM_LIMIT, ram.largest), ram.at);
  else if (ram.bytes > RAM_BUDGET)
    found.report(problems.ramTight(ram.bytes, RAM_BUDGET, ram.largest), ram.at);
  if (flash.bytes > FLASH_LIMIT)
    found.report(problems.flashExceeded(flash.bytes, FLASH_LIMIT, flash.largest), flash.at);
  for (const fn of program.functions.filter((each) => stackDataOf(each) > RAM_LIMIT)) {
    const largest = measure(localsOf(fn).filter(({ memory }) => !memory));
    found.report(
      problems.frameTooLarge(fn.name, stackDataOf(fn), RAM_LIMIT),
      largest.at ?? fn.node,
    );
  }
  return { bytes: ram.bytes, items: ram.items };
}

import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Program, Variable } from "../ir/nodes.ts";
import { declarationsOf } from "../ir/walk.ts";
import { isCompileTime } from "./memory/constancy.ts";
import type { Memory } from "./memory/table.ts";
import type { Sizes } from "./sizes.ts";

export const RAM_BUDGET = 10_240;
/** For static data and the stack together. */
export const RAM_LIMIT = 12_288;
/** A sketch's 245,760 bytes, less what the library takes. */
const FLASH_LIMIT = 180_000;

export interface StaticRam {
  bytes: number;
  /** Largest first. */
  items: { name: string; bytes: number }[];
}

interface Measured extends StaticRam {
  at?: Variable["node"];
  largest: string;
}

function measure(sizes: Sizes, variables: Variable[]): Measured {
  const sized = variables.map(({ name, slot, node }) => ({
    name,
    node,
    bytes: sizes.layoutOf(slot).bytes,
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
}

/** Measures the game's data, and reports what is too much for the console. */
export function measureStatics(
  program: Program,
  memory: Memory,
  sizes: Sizes,
  found: Diagnostics,
): StaticRam {
  const functions = [...program.bodies.keys()];
  const lasting = [
    ...program.modules.flatMap(declarationsOf).map(({ variable }) => variable),
    ...functions.flatMap((fn) => sizes.localsOf(fn)).filter((each) => memory.sectionOf(each)),
  ];
  const isInFlash = (each: Variable): boolean => memory.sectionOf(each) === "flash";
  const ram = measure(
    sizes,
    lasting.filter((each) => !isInFlash(each) && !isCompileTime(memory, each)),
  );
  const flash = measure(sizes, lasting.filter(isInFlash));
  if (ram.bytes > RAM_LIMIT)
    found.report(problems.ramExceeded(ram.bytes, RAM_LIMIT, ram.largest), ram.at);
  else if (ram.bytes > RAM_BUDGET)
    found.report(problems.ramTight(ram.bytes, RAM_BUDGET, ram.largest), ram.at);
  if (flash.bytes > FLASH_LIMIT)
    found.report(problems.flashExceeded(flash.bytes, FLASH_LIMIT, flash.largest), flash.at);
  for (const fn of functions) {
    const bytes = sizes.stackDataOf(fn);
    if (bytes <= RAM_LIMIT) continue;
    const { at } = measure(
      sizes,
      sizes.localsOf(fn).filter((each) => !memory.sectionOf(each)),
    );
    found.report(problems.frameTooLarge(fn.name, bytes, RAM_LIMIT), at ?? fn.node);
  }
  return { bytes: ram.bytes, items: ram.items };
}

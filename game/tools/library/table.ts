import { format } from "prettier";
import { liveCells, sizeOf } from "../pattern.ts";
import { KINDS, type Kind } from "./behaviour.ts";
import type { Entry } from "./entry.ts";

const identifier = (kind: Kind): string =>
  kind.replace(/(?:^| )(.)/g, (_, first: string) => first.toUpperCase());

const DECLARATIONS = `
import type { u8, u16, u32 } from "gamebuino-ts";

export enum PatternKind { ${KINDS.map(identifier).join(", ")} }

/** A kind may have no pattern. */
export const KIND_COUNT = ${KINDS.length};

export interface LibraryPattern {
  readonly kind: PatternKind;
  readonly name: string;
  /** Empty when it is the same as the name. */
  readonly frenchName: string;
  /** 0 when it has none. */
  readonly period: u16;
  /** The generations that a methuselah takes to settle on an open plane, if known; otherwise 0. */
  readonly lifespan: u16;
  readonly width: u8;
  readonly height: u8;
  /** Where its cells start in PATTERN_BITS. */
  readonly bits: u32;
  /** The rule, edges and top left corner with which it works alone. Bit n is n neighbours. */
  readonly birth: u16;
  readonly survival: u16;
  readonly walls: boolean;
  readonly x: u8;
  readonly y: u8;
}`;

/** The source of the console's library, in the subset. */
export function tableSource(unsorted: Entry[]): Promise<string> {
  const entries = unsorted.toSorted(libraryOrder);
  const bytes = entries.map(({ pattern }) => packed(pattern.cells));
  let offset = 0;
  const records = entries.map((entry, index) => {
    offset += bytes[index].length;
    return record(entry, offset - bytes[index].length);
  });
  const hex = (byte: number): string => `0x${byte.toString(16).padStart(2, "0")}`;
  const source = `${DECLARATIONS}

    /** Sorted by kind. */
    export const PATTERNS: readonly LibraryPattern[] = [${records.join(",")}];

    /** A pattern's cell (x, y) is bit i & 7 of its byte i >> 3, where i = y * width + x. */
    export const PATTERN_BITS: readonly u8[] = [${bytes.flat().map(hex).join(",")}];`;
  return format(source, { parser: "typescript", printWidth: 100 });
}

/** Simplest first within a kind. Ties keep the order of the files' names. */
function libraryOrder(a: Entry, b: Entry): number {
  const population = ({ pattern }: Entry): number => liveCells(pattern.cells).length;
  return (
    KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
    (a.period ?? 0) - (b.period ?? 0) ||
    population(a) - population(b)
  );
}

function record(entry: Entry, bits: number): string {
  const { rule, cells } = entry.pattern;
  const [width, height] = sizeOf(cells);
  const mask = (value: number): string => `0b${value.toString(2)}`;
  return `{
    kind: PatternKind.${identifier(entry.kind)},
    name: ${JSON.stringify(entry.name)}, frenchName: ${JSON.stringify(entry.frenchName)},
    period: ${entry.period ?? 0}, lifespan: ${entry.lifespan ?? 0},
    width: ${width}, height: ${height}, bits: ${bits},
    birth: ${mask(rule.birth)}, survival: ${mask(rule.survival)}, walls: ${entry.edges === "walls"},
    x: ${entry.position[0]}, y: ${entry.position[1]} }`;
}

function packed(cells: string[]): number[] {
  const [width, height] = sizeOf(cells);
  const bytes = new Array<number>(Math.ceil((width * height) / 8)).fill(0);
  for (const [x, y] of liveCells(cells)) bytes[(y * width + x) >> 3] |= 1 << ((y * width + x) & 7);
  return bytes;
}

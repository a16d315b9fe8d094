import { format } from "prettier";
import { liveCells, sizeOf } from "../pattern.ts";
import { KINDS } from "../study/behaviour.ts";
import { SMALL_WORLD, WIDE_WORLD } from "../world.ts";
import type { Entry } from "./entry.ts";
import type { Start } from "./placement.ts";

const identifier = (words: string): string =>
  words.replace(/(?:^| )(.)/g, (_, first: string) => first.toUpperCase());

const DECLARATIONS = `
import type { i16, u8, u16, u32 } from "gamebuino-ts";
import { Edges } from "../engine/edges.ts";

export enum PatternKind { ${KINDS.map(identifier).join(", ")} }

/** A kind may have no pattern. */
export const KIND_COUNT = ${KINDS.length};

export interface LibraryPattern {
  readonly kind: PatternKind;
  readonly name: string;
  /** Empty when it is the same as the name. */
  readonly frenchName: string;
  /** Empty, and 0, when not known. */
  readonly discoverer: string;
  readonly year: u16;
  /** 0 when it has none. A reflector's is that of its fixed part. */
  readonly period: u16;
  /** How far a spaceship or a puffer moves in a period. */
  readonly dx: i16;
  readonly dy: i16;
  /** The generation at which a methuselah settles on an open plane; 0 if not known, or not one. */
  readonly lifespan: u16;
  /** The same when it is started alone in each world. */
  readonly lifespanSmall: u16;
  readonly lifespanWide: u16;
  readonly width: u8;
  readonly height: u8;
  readonly population: u16;
  /** Where its cells start in PATTERN_BITS. */
  readonly bits: u32;
  /** The rule with which it works alone. Bit n is n neighbours. */
  readonly birth: u16;
  readonly survival: u16;
  /** Whether it needs the wide world. */
  readonly wide: boolean;
  /** In each world, the edges and the top left corner with which it works alone. */
  readonly edges: Edges;
  readonly x: u8;
  readonly y: u8;
  readonly wideEdges: Edges;
  readonly wideX: u8;
  readonly wideY: u8;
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

/** Simplest first within a kind: the shortest period, or the lightest ship. Ties keep the order of the files' names. */
function libraryOrder(a: Entry, b: Entry): number {
  const population = ({ pattern }: Entry): number => liveCells(pattern.cells).length;
  return (
    KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
    (a.kind === "spaceship" ? 0 : (a.period ?? 0) - (b.period ?? 0)) ||
    population(a) - population(b)
  );
}

function record(entry: Entry, bits: number): string {
  const { rule, cells } = entry.pattern;
  const [width, height] = sizeOf(cells);
  const mask = (value: number): string => `0b${value.toString(2)}`;
  const [dx, dy] = entry.displacement ?? [0, 0];
  const [small, wide] = [SMALL_WORLD, WIDE_WORLD].map((world) => entry.starts.get(world));
  const [[x, y], [wideX, wideY]] = [small, wide].map((start) => start?.position ?? [0, 0]);
  const edgesOf = (start?: Start): string => `Edges.${identifier(start?.edges ?? "torus")}`;
  return `{
    kind: PatternKind.${identifier(entry.kind)},
    name: ${JSON.stringify(entry.name)}, frenchName: ${JSON.stringify(entry.frenchName)},
    discoverer: ${JSON.stringify(entry.discoverer)}, year: ${entry.year ?? 0},
    period: ${entry.period ?? 0}, dx: ${dx}, dy: ${dy}, lifespan: ${entry.lifespan ?? 0},
    lifespanSmall: ${small?.lifespan ?? 0}, lifespanWide: ${wide?.lifespan ?? 0},
    width: ${width}, height: ${height}, population: ${liveCells(cells).length}, bits: ${bits},
    birth: ${mask(rule.birth)}, survival: ${mask(rule.survival)},
    wide: ${!small}, edges: ${edgesOf(small)}, x: ${x}, y: ${y},
    wideEdges: ${edgesOf(wide)}, wideX: ${wideX}, wideY: ${wideY} }`;
}

function packed(cells: string[]): number[] {
  const [width, height] = sizeOf(cells);
  const bytes = new Array<number>(Math.ceil((width * height) / 8)).fill(0);
  for (const [x, y] of liveCells(cells)) bytes[(y * width + x) >> 3] |= 1 << ((y * width + x) & 7);
  return bytes;
}

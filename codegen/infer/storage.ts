import { imageElementBytes } from "../../common/image-table.ts";
import { includes, narrowestStorage, STORAGES, union } from "../ir/integers.ts";
import type { ElementStorage, Storage } from "../ir/integers.ts";
import { NULL, NUMBER, UNDEFINED, type Cell } from "./cells.ts";

/** What the cells of one slot say, together, of how its numbers are stored. */
export interface SlotStorage {
  /** What an alias, a typed array or the library fixes. */
  readonly declared?: ElementStorage;
  /** An alias says `u32`, though another declaration says `number`. */
  readonly isUnsigned: boolean;
  readonly isAssigned: boolean;
  /** Two storages that it would need at once. */
  readonly conflict?: readonly [string, string];
}

export class Storages {
  private readonly members = new Map<Cell, Set<Cell>>();
  private readonly known = new Map<Cell, SlotStorage>();

  constructor(cells: readonly Cell[]) {
    for (const cell of cells) {
      const { root } = cell;
      if (root !== cell)
        this.members.set(root, (this.members.get(root) ?? new Set([root])).add(cell));
    }
  }

  of({ root }: Cell): SlotStorage {
    if (!this.known.has(root))
      this.known.set(root, storageOf([...(this.members.get(root) ?? [root])]));
    return this.known.get(root)!;
  }
}

function storageOf(cells: Cell[]): SlotStorage {
  const [imposed, other] = new Set(cells.flatMap((each) => each.imposed ?? []));
  const aliases = cells.flatMap((each) => each.aliases ?? []);
  const widest =
    aliases.length > 0
      ? narrowestStorage(
          aliases
            .map((each) => STORAGES[each])
            .reduce<{ min: number; max: number }>(union, STORAGES[aliases[0]]),
        )
      : undefined;
  const alias = cells.some(({ isPlain }) => isPlain) ? undefined : widest;
  const accepted = cells.find((each) => each.givenTo)?.givenTo!.accepted;
  const declared = imposed ?? alias ?? (accepted && narrowestFor(cells, accepted));
  const isRefused = accepted && !accepted.includes(declared as Storage);
  const mayBeAbsent = cells.some((each) => each.has(NULL) || each.has(UNDEFINED));
  // A Float32Array would round the plain array's numbers too.
  const isRounded = imposed === "f32" && cells.some(({ isOfPlainArray }) => isOfPlainArray);
  const wanted =
    other ||
    (isRefused && accepted.join(" or ")) ||
    (isRounded && "full numbers") ||
    ((imposed || accepted) && mayBeAbsent && "numbers that may be absent");
  return {
    declared,
    isUnsigned: aliases.includes("u32"),
    isAssigned: cells.some(({ isAssigned }) => isAssigned),
    conflict: wanted ? [`an array of ${declared}`, `an array of ${wanted}`] : undefined,
  };
}

/** The storage for tables that declare none. An image's never depends on its pixels. */
function narrowestFor(cells: Cell[], accepted: readonly Storage[]): Storage {
  const tables = cells.flatMap(({ table }) => (table ? [table] : []));
  if (cells.some(({ givenTo }) => givenTo?.isImage))
    return tables.every((table) => imageElementBytes(table) === 1) ? "u8" : "u16";
  const holdsAll = (storage: Storage): boolean =>
    tables.every((table) => table.every((each) => includes(STORAGES[storage], each ?? NaN)));
  return accepted.find(holdsAll) ?? accepted.at(-1)!;
}

/**
 * Marks every cell that a fraction can reach, with the nearest place that makes one. An integer
 * alias or a typed array stops it: there the value is checked or cut instead.
 */
export function spreadFractions(
  seeds: readonly Cell[],
  cells: readonly Cell[],
  storages: Storages,
): void {
  const floats = cells.filter(({ imposed }) => imposed === "f32" || imposed === "f64");
  for (const cell of floats) cell.fraction = { node: cell.node };
  const reached = [...seeds, ...floats];
  for (const { edges, results, fraction } of reached) {
    for (const next of [...(edges?.keys() ?? []), ...(results ?? [])]) {
      if (next.fraction || !next.has(NUMBER)) continue;
      const { declared } = storages.of(next);
      if (declared && declared !== "f32" && declared !== "f64") continue;
      next.fraction = fraction;
      reached.push(next);
    }
  }
}

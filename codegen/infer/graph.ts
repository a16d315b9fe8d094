import type { Hint } from "../hir/nodes.ts";
import type { ElementStorage } from "../ir/integers.ts";
import { ANY_TEXT, Cell, UNDEFINED, type Arrays, type Atom, type Filter } from "./cells.ts";
import type { Functions, Maps, Shape } from "./cells.ts";

/** A cell with more literals than this holds any text. */
const MOST_TEXTS = 64;

/** Spreads atoms along edges until nothing changes. */
export class Graph {
  /** At least every cell that has gained an atom or been joined. */
  readonly cells: Cell[] = [];
  /** Counts every atom that has been added to a cell, and every pair of cells joined. */
  additions = 0;
  private readonly pending: [Cell, Atom][] = [];
  private readonly applied = new Map<Hint, Set<Cell>>();
  private readonly interned = new Map<string, Atom>();
  readonly undefinedCell = this.constant(UNDEFINED);

  constructor(
    /** Told when a group of functions has gained calls or targets. */
    private readonly reconnect: (group: Functions) => void,
    private readonly conflict: (cell: Cell, first: string, second: string) => void,
  ) {}

  /** The one atom with this name. */
  intern<A extends Atom>(name: string, atom: A): A {
    if (!this.interned.has(name)) this.interned.set(name, atom);
    return this.interned.get(name) as A;
  }

  constant(...atoms: Atom[]): Cell {
    const cell = new Cell();
    for (const atom of atoms) cell.atoms.add(atom);
    return cell;
  }

  add(cell: Cell, given: Atom): void {
    // A typed array holds only numbers, whatever is stored in it.
    if (cell.has(given) || (cell.imposed && /^(null|undefined)$/.test(given.kind))) return;
    const atom = given.kind === "text" && cell.texts++ >= MOST_TEXTS ? ANY_TEXT : given;
    if (cell.has(atom) || this.joinsOneIn(cell, atom)) return;
    if (cell.atoms.size === 0) this.cells.push(cell);
    this.additions++;
    cell.atoms.add(atom);
    if (cell.edges || cell.watchers) this.pending.push([cell, atom]);
  }

  /** A cell holds at most one group of arrays, of functions and of maps. */
  private joinsOneIn(cell: Cell, atom: Atom): boolean {
    if (atom.kind === "shape") cell.find("shape")?.family.absorb(atom.family);
    if (atom.kind !== "arrays" && atom.kind !== "functions" && atom.kind !== "maps") return false;
    const held = cell.find(atom.kind);
    if (held?.kind === "arrays") this.joinArrays(held, atom as Arrays);
    if (held?.kind === "functions") this.joinFunctions(held, atom as Functions);
    if (held?.kind === "maps") this.joinMaps(held, atom as Maps, cell);
    return held !== undefined;
  }

  flow(from: Cell, to: Cell, filter?: Filter): void {
    if (from === to) return;
    const edges = (from.edges ??= new Map());
    if (edges.has(to) && (!edges.get(to) || edges.get(to) === filter)) return;
    edges.set(to, edges.has(to) ? undefined : filter);
    for (const atom of from.atoms) if (edges.get(to)?.(atom) ?? true) this.add(to, atom);
  }

  /** Calls `watcher` for each atom that the cell has or gets, at least once. */
  watch(cell: Cell, watcher: (atom: Atom) => void): void {
    (cell.watchers ??= []).push(watcher);
    for (const atom of [...cell.atoms]) watcher(atom);
  }

  /** Gives two cells the same atoms and one slot. */
  join(a: Cell, b: Cell): void {
    if (a.root === b.root) return;
    a.absorb(b);
    this.additions++;
    this.cells.push(a, b);
    this.flow(a, b);
    this.flow(b, a);
  }

  private joinArrays(first: Arrays, second: Arrays): void {
    const [a, b] = [first.root, second.root];
    if (a === b) return;
    a.absorb(b);
    a.grows ||= b.grows;
    a.staysEmpty &&= b.staysEmpty;
    a.isStoredByIndex ||= b.isStoredByIndex;
    this.join(a.element, b.element);
  }

  private joinMaps(a: Maps, b: Maps, cell: Cell): void {
    if (a.form !== b.form) return this.conflict(cell, `a ${a.form}`, `a ${b.form}`);
    a.absorb(b);
    this.joinArrays(a.keys, b.keys);
    this.joinArrays(a.values, b.values);
  }

  joinFunctions(first: Functions, second: Functions): void {
    const [a, b] = [first.root, second.root];
    if (a === b) return;
    a.absorb(b);
    a.isResultUsed ||= b.isResultUsed;
    a.isCompared ||= b.isCompared;
    for (const target of b.targets) a.targets.add(target);
    a.calls.push(...b.calls);
    this.join(a.result, b.result);
    this.reconnect(a);
  }

  impose(cell: Cell, storage: ElementStorage): void {
    if (cell.imposed && cell.imposed !== storage)
      this.conflict(cell, `an array of ${cell.imposed}`, `an array of ${storage}`);
    cell.imposed = storage;
  }

  /** An annotation holds for the cell, and for the parts of whatever reaches it. */
  annotate(cell: Cell, hint: Hint | undefined): void {
    if (!hint) return;
    if (hint.alias) (cell.aliases ??= []).push(hint.alias);
    cell.isPlain ||= hint.isPlain;
    if (!hint.element && !hint.fields?.size) return;
    const cells = this.applied.get(hint) ?? new Set();
    if (cells.has(cell)) return;
    this.applied.set(hint, cells.add(cell));
    this.watch(cell, (atom) => {
      if (atom.kind === "arrays") this.annotate(atom.element, hint.element);
      if (atom.kind === "shape") this.annotateFields(atom, hint);
    });
  }

  private annotateFields(shape: Shape, { fields }: Hint): void {
    for (const { name, cell } of shape.lineage.flatMap((each) => [...each.fields.values()]))
      this.annotate(cell, fields?.get(name));
  }

  /** Returns whether there was anything to do. */
  settle(): boolean {
    const { pending } = this;
    const hadWork = pending.length > 0;
    for (let at = 0; at < pending.length; at++) {
      const [cell, atom] = pending[at];
      for (const [to, filter] of cell.edges ?? []) if (filter?.(atom) ?? true) this.add(to, atom);
      for (const watcher of cell.watchers ?? []) watcher(atom);
    }
    pending.length = 0;
    return hadWork;
  }
}

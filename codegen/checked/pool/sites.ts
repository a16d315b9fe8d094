import { ts } from "ts-morph";
import { cellWords, LIST_WORDS, MAP_WORDS, type PoolSite } from "../../../common/pool.ts";
import type { Analysed } from "../../analysis/index.ts";
import type { Origin } from "../../hir/nodes.ts";
import type { Allocation, BuiltinCall, Expr, Fn } from "../../ir/nodes.ts";
import { walk } from "../../ir/statements.ts";
import { lineageOf, type Slot, type Type } from "../../ir/types.ts";
import { builtinOf, codeOf } from "../../ir/walk.ts";
import { takesFromPool } from "../../pool/scopes.ts";

export type Cost = Omit<PoolSite, "at">;

/** What the console takes from the pool at a node of the source, in the dearest of its instances. */
export interface Site {
  readonly node: ts.Node;
  /** A `growth` lengthens what exists already, and the node of a `box` is its variable's name. */
  readonly as: Origin["as"] | "text" | "growth" | "box";
  cost: Cost;
  sizedBy?: ts.Node;
  /** The names of what a closure captures that may be in the pool. */
  readonly captured: Set<string>;
}

function dearer(a: Cost, b: Cost): Cost {
  const most = (x?: number, y?: number): number | undefined =>
    x === undefined ? y : Math.max(x, y ?? 0);
  const [longer = [], other = []] = [a.elementBytes, b.elementBytes].sort(
    (x, y) => (y?.length ?? 0) - (x?.length ?? 0),
  );
  return {
    words: Math.max(a.words, b.words),
    elementBytes:
      longer.length > 0 ? longer.map((bytes, at) => Math.max(bytes, other[at] ?? 0)) : undefined,
    length: most(a.length, b.length),
    boxWords: most(a.boxWords, b.boxWords),
    grows: a.grows || b.grows,
    keepsRoom: a.keepsRoom || b.keepsRoom,
    hasNewTexts: a.hasNewTexts || b.hasNewTexts,
    isLeaf: a.isLeaf && b.isLeaf,
  };
}

function slotsOf(type: Type): Slot[] {
  if (type.kind === "map") return type.value ? [type.key, type.value] : [type.key];
  if (type.kind === "object")
    return lineageOf(type.struct).flatMap(({ fields }) => fields.map(({ slot }) => slot));
  return type.kind === "array" || type.kind === "list" ? [type.element] : [];
}

/** Finds every place at which the sketch takes from the pool. */
export class Sites {
  readonly all: Site[] = [];
  private readonly byNode = new Map<ts.Node, Site[]>();

  constructor(private readonly analysed: Analysed) {
    for (const [fn, body] of codeOf(analysed.ordered))
      walk(body, { expression: (each) => this.visit(each, fn) });
  }

  private visit(use: Expr, fn: Fn): void {
    const { calls, memory, ordered } = this.analysed;
    const isIndirectNew = use.kind !== "allocate" && use.node && ts.isNewExpression(use.node);
    // A class that is used as a value has a function which makes its objects.
    for (const maker of isIndirectNew ? calls.calledBy(use).filter(({ node }) => !node) : []) {
      const expression = (each: Expr): void => {
        if (each.kind === "allocate" && each.type.kind === "object" && takesFromPool(memory, each))
          this.add(use.node!, "value", this.costOf(each));
      };
      for (const each of [maker, ...calls.calleesOf(maker)].filter(({ node }) => !node))
        walk(ordered.bodies.get(each) ?? [], { expression });
    }
    if ((use.kind !== "allocate" && use.kind !== "builtin") || !takesFromPool(memory, use)) return;
    if (use.kind === "builtin" && builtinOf(use).grows) {
      // Without a node, it fills a map or the result of `flatMap`, and is charged with that.
      if (use.node) this.add(use.node, "growth", this.elementsOf(use.operands[0].type));
    } else if (use.kind === "allocate" && use.boxOf) this.add(use.boxOf, "box", this.costOf(use));
    else if (!use.origin)
      throw new Error(`\`${fn.name}\` makes something in the pool that the emulator cannot see.`);
    else if (
      !ts.isClassDeclaration(use.origin.node) &&
      !ts.isConstructorDeclaration(use.origin.node)
    )
      this.addMade(use, use.origin);
  }

  private addMade(use: Allocation | BuiltinCall, { node, as, sizedBy }: Origin): void {
    const cost = this.costOf(use);
    if (as === "permanent") return this.addPermanent(node, use, cost);
    const isText = use.type.kind === "string" && as === "value";
    const site = this.add(
      node,
      isText ? "text" : as,
      as === "grown"
        ? {
            ...cost,
            ...this.elementsOf(use.type),
            grows: true,
            length: undefined,
            words: LIST_WORDS,
          }
        : cost,
    );
    site.sizedBy ??= use.kind === "builtin" && use.name !== "listOf" ? sizedBy : undefined;
    if (use.kind !== "allocate" || use.form !== "record" || !use.captured) return;
    const fields = use.fields.slice(use.fields.length - use.captured.length);
    let boxWords = 0;
    use.captured.forEach(({ name, isBoxed }, at) => {
      const { slot } = fields[at];
      if (isBoxed || this.isTraced(slot)) site.captured.add(name);
      if (isBoxed) boxWords += this.wordsOf(slot.type);
    });
    site.cost.boxWords = Math.max(boxWords, site.cost.boxWords ?? 0);
  }

  /** All the parts of such a constant have one node. Only its maps' entries are left to count in a run. */
  private addPermanent(node: ts.Node, use: Allocation | BuiltinCall, cost: Cost): void {
    const site = this.add(node, "permanent", {
      words: 0,
      ...(cost.grows && { elementBytes: cost.elementBytes, grows: true }),
    });
    const [copied] = use.operands;
    const isCopy = use.kind === "builtin" && copied && !this.analysed.memory.mayBeInPool(copied);
    const length = isCopy ? this.analysed.memory.fixedLength(copied) : cost.length;
    site.cost.words +=
      cost.words + (length === undefined ? 0 : cellWords(length * cost.elementBytes![0]));
  }

  private add(node: ts.Node, as: Site["as"], cost: Cost): Site {
    const others = this.byNode.get(node) ?? [];
    const known = others.find((each) => each.as === as);
    if (known) return Object.assign(known, { cost: dearer(known.cost, cost) });
    const site = { node, as, cost, captured: new Set<string>() };
    this.byNode.set(node, [...others, site]);
    this.all.push(site);
    return site;
  }

  private isTraced(slot: Slot): boolean {
    return !!this.analysed.memory.holdingOf(slot).traced;
  }

  private wordsOf(type: Type): number {
    return type.kind === "object"
      ? cellWords(this.analysed.sizes.layoutOfStruct(type.struct).bytes)
      : 0;
  }

  private elementsOf(type: Type): Cost {
    return {
      words: 0,
      elementBytes: slotsOf(type).map((slot) => this.analysed.sizes.layoutOf(slot).bytes),
    };
  }

  private costOf(use: Allocation | BuiltinCall): Cost {
    const { type, operands } = use;
    const isLeaf = !slotsOf(type).some((slot) => this.isTraced(slot));
    if (type.kind === "string" || type.kind === "object")
      return { words: this.wordsOf(type), isLeaf };
    const elements = { ...this.elementsOf(type), isLeaf };
    if (type.kind === "map")
      return { ...elements, words: type.value ? MAP_WORDS : LIST_WORDS, grows: true };
    if (type.kind === "list") {
      const [items, room] = operands;
      return { ...(items && elements), words: LIST_WORDS, isLeaf, keepsRoom: !!room };
    }
    if (use.kind === "allocate") return { ...elements, length: "length" in use ? use.length : 0 };
    const plain = use.spreads?.filter((isSpread) => !isSpread).length;
    return { ...elements, length: plain, hasNewTexts: use.name === "split" };
  }
}

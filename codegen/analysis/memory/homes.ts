import { elementSlot } from "../../ir/build.ts";
import type { Allocation, Expr, Fn, Program, Stmt, Variable } from "../../ir/nodes.ts";
import { bodiesOf, expressionsOf } from "../../ir/statements.ts";
import type { Slot } from "../../ir/types.ts";
import { keeperOf } from "../../ir/walk.ts";
import { isAggregate, isConstant, isEmbedded } from "./constancy.ts";
import type { Decisions } from "./decisions.ts";
import type { Demands } from "./demands.ts";
import type { MemoryDraft } from "./table.ts";

/** One call of a function, or one turn of a loop in it: how long its stack memory lasts. */
export interface Region {
  readonly fn: Fn;
  readonly outer?: Region;
}

export interface Site {
  readonly allocation: Allocation;
  readonly region: Region;
  /** The allocation that it is embedded in. */
  readonly whole?: Allocation;
}

export interface Homes {
  /** By `Allocation.site`. */
  readonly sites: Map<object, Site>;
  readonly regionOf: Map<Variable, Region>;
}

interface Position {
  readonly region: Region;
  readonly home: "static" | "stack" | "object";
  readonly whole?: Allocation;
  /** It runs for each element of an array. */
  readonly repeats?: boolean;
  /** It becomes a list, which can only take it over from the pool or copy it from flash. */
  readonly isListed?: boolean;
}

const callOf = (region: Region): Region => (region.outer ? callOf(region.outer) : region);

/** Gives each array and object the cheapest home that has not been ruled out. */
export function findHomes(
  program: Program,
  demands: Demands,
  decisions: Decisions,
  memory: MemoryDraft,
): Homes {
  const homes: Homes = { sites: new Map(), regionOf: new Map() };
  /** The elements of what the support code makes. */
  const neverInFlash = new Set<Slot>();

  function visitStatements(statements: readonly Stmt[], at: Position): void {
    for (const statement of statements) {
      const turn = (): Position => ({
        home: "stack",
        region: { fn: at.region.fn, outer: at.region },
      });
      const isLoop = statement.kind === "loop";
      // A `return` runs once in a call, even inside a loop.
      const own = isLoop
        ? turn()
        : statement.kind === "return"
          ? { ...at, region: callOf(at.region) }
          : at;
      for (const value of expressionsOf(statement)) visit(value, own);
      for (const body of bodiesOf(statement))
        visitStatements(body, isLoop && body !== statement.init ? turn() : at);
      if (statement.kind === "declare") placeVariable(statement.variable, statement.value, at);
    }
  }

  function placeVariable(variable: Variable, value: Expr | undefined, at: Position): void {
    homes.regionOf.set(variable, at.region);
    if (value?.kind !== "allocate" || !memory.holdingOf(variable.slot).owns) return;
    const home = memory.homeOf(value);
    if (home === "flash") memory.putIn(variable, home);
    // Its memory is a field of the keeper, or one of an array of such things.
    else if (at.repeats || home === "object" || home === "pool")
      decisions.makePointer(variable.slot);
    else if (home === "static") memory.putIn(variable, home);
  }

  function visit(expression: Expr, given: Position): void {
    const isAllocation = expression.kind === "allocate";
    const movedTo = isAllocation ? decisions.movedTo(expression) : undefined;
    const at = movedTo && movedTo !== "pool" ? { ...given, home: movedTo } : given;
    const { region } = at;
    if (expression.kind === "sequence")
      visitStatements(expression.statements, { region, home: at.home, repeats: at.repeats });
    if (expression.kind === "builtin") neverInFlash.add(elementSlot(expression));
    const isKept = expression.kind === "assign" && expression.initialises && canKeep(region);
    const inner: Position = {
      region,
      home: isKept ? "object" : at.home,
      repeats: at.repeats || (isAllocation && expression.form === "generated"),
      whole: isAllocation ? expression : undefined,
      isListed:
        expression.kind === "sequence"
          ? at.isListed
          : expression.kind === "builtin" && expression.name === "listOf",
    };
    for (const operand of expression.operands) visit(operand, inner);
    if (!isAllocation) return;
    const whole = isEmbedded(memory, expression) ? at.whole : undefined;
    homes.sites.set(expression.site, { allocation: expression, region, whole });
    const home = movedTo === "pool" || at.isListed ? "pool" : at.home;
    memory.place(expression, { home: isTable(expression, at, home === "pool") ? "flash" : home });
  }

  function canKeep({ fn }: Region): boolean {
    return !!keeperOf(program, fn) && decisions.canKeep(fn);
  }

  function isTable(
    allocation: Allocation,
    { home, repeats }: Position,
    isPooled: boolean,
  ): boolean {
    const { form, site } = allocation;
    const isLiteral = form === "elements" || form === "table" || form === "record";
    if (!isLiteral || isEmbedded(memory, allocation) || demands.written.sites.has(site))
      return false;
    // Each evaluation makes a new one in JavaScript, which a comparison could tell.
    const isMadeOnce = home === "static" && !repeats && !isPooled;
    if (!isMadeOnce && demands.compared.sites.has(site)) return false;
    const hasAddress = (part: Allocation): boolean =>
      memory.homeOf(part) === "flash" || (isMadeOnce && memory.homeOf(part) === "static");
    return isAggregate(memory, allocation, (part) =>
      part.kind === "allocate" ? hasAddress(part) : isConstant(memory, part),
    );
  }

  // Modules come first and in order, since a table may mention those before it.
  for (const fn of new Set([
    ...program.modules.map(({ start }) => start),
    ...program.bodies.keys(),
  ])) {
    const region = { fn };
    for (const parameter of fn.parameters) homes.regionOf.set(parameter, region);
    visitStatements(program.bodies.get(fn) ?? [], {
      region,
      home: fn.role === "module" ? "static" : "stack",
    });
  }
  for (const { allocation } of homes.sites.values()) {
    if (allocation.type.kind !== "array") continue;
    const slot = allocation.type.element;
    const isInFlash =
      !neverInFlash.has(slot) && memory.homeOf(outermost(allocation, homes)) === "flash";
    memory.hold(slot, { inFlash: (memory.holdingOf(slot).inFlash ?? true) && isInFlash });
  }
  return homes;
}

export function outermost(allocation: Allocation, homes: Homes): Allocation {
  const whole = homes.sites.get(allocation.site)?.whole;
  return whole ? outermost(whole, homes) : allocation;
}

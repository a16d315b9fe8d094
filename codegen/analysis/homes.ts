import { elementSlot } from "../ir/build.ts";
import type { Allocation, Expr, Fn, Program, Stmt, Variable } from "../ir/nodes.ts";
import { root } from "../ir/types.ts";
import { bodiesOf, expressionsOf } from "../ir/walk.ts";
import { isAggregate, isConstant } from "./constancy.ts";
import type { Demands } from "./demands.ts";

/** One call of a function, or one turn of a loop in it: how long its stack memory lasts. */
export interface Region {
  fn: Fn;
  outer?: Region;
}

export interface Site {
  region: Region;
  /** The allocation that it is embedded in. */
  whole?: Allocation;
}

export interface Homes {
  sites: Map<Allocation, Site>;
  regionOf: Map<Variable, Region>;
}

interface Position extends Site {
  home: "static" | "stack" | "object";
  /** It runs for each element of an array. */
  repeats?: boolean;
}

/** Decides where each array and object lives, and sets its `home`. */
export function findHomes(program: Program, demands: Demands): Homes {
  const homes: Homes = { sites: new Map(), regionOf: new Map() };

  function visitStatements(statements: Stmt[], at: Position): void {
    for (const statement of statements) {
      const inner: Position = { home: "stack", region: { fn: at.region.fn, outer: at.region } };
      const isLoop = statement.kind === "loop";
      for (const value of expressionsOf(statement)) visit(value, isLoop ? inner : at);
      for (const body of bodiesOf(statement)) {
        const repeats = isLoop && body !== statement.init;
        visitStatements(body, repeats ? { ...inner, region: { ...inner.region } } : at);
      }
      if (statement.kind !== "declare") continue;
      const { variable, value } = statement;
      homes.regionOf.set(variable, at.region);
      const home = value?.kind === "allocate" && root(variable.slot).owns ? value.home : undefined;
      if (home === "flash" || (home === "static" && !at.repeats)) variable.memory = home;
    }
  }

  function visit(expression: Expr, given: Position): void {
    const movedTo = expression.kind === "allocate" && expression.movedTo;
    const at = movedTo ? { ...given, home: movedTo } : given;
    if (expression.kind === "sequence")
      visitStatements(expression.statements, { ...at, whole: undefined });
    const isAllocation = expression.kind === "allocate";
    const inner: Position = {
      region: at.region,
      home: expression.kind === "assign" && expression.initialises ? "object" : at.home,
      repeats: at.repeats || (isAllocation && expression.form === "generated"),
      whole: isAllocation ? expression : undefined,
    };
    for (const operand of expression.operands) visit(operand, inner);
    if (!isAllocation) return;
    homes.sites.set(expression, {
      region: at.region,
      whole: expression.isEmbedded ? at.whole : undefined,
    });
    expression.home = isTable(expression, at) ? "flash" : at.home;
  }

  function isTable(allocation: Allocation, { home, repeats }: Position): boolean {
    const isLiteral = allocation.form === "elements" || allocation.form === "record";
    if (!isLiteral || allocation.isEmbedded || demands.written.has(allocation)) return false;
    // Each evaluation makes a new one in JavaScript, which a comparison could tell.
    const isMadeOnce = home === "static" && !repeats;
    if (!isMadeOnce && demands.compared.has(allocation)) return false;
    const hasAddress = (part: Allocation): boolean => isMadeOnce || part.home === "flash";
    return isAggregate(allocation, (part) =>
      part.kind === "allocate" ? hasAddress(part) : isConstant(part),
    );
  }

  // Modules come first and in order, since a table may mention those before it.
  const starts = program.modules.map(({ start }) => start);
  for (const fn of new Set([...starts, ...program.functions])) {
    const region = { fn };
    for (const parameter of fn.parameters) homes.regionOf.set(parameter, region);
    visitStatements(fn.body, { region, home: fn.role === "module" ? "static" : "stack" });
  }
  for (const allocation of homes.sites.keys()) {
    const slot = elementSlot(allocation);
    slot.inFlash = (slot.inFlash ?? true) && outermost(allocation, homes).home === "flash";
  }
  return homes;
}

export function outermost(allocation: Allocation, homes: Homes): Allocation {
  const whole = homes.sites.get(allocation)?.whole;
  return whole ? outermost(whole, homes) : allocation;
}

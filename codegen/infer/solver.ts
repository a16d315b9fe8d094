import type { ts } from "ts-morph";
import type { Folding } from "../constants/folding.ts";
import * as problems from "../diagnostics/catalog.ts";
import type { Declarations } from "../hir/declarations.ts";
import type { Class, Constant, Expr, Fn, Stmt, Variable } from "../hir/nodes.ts";
import type { Captures } from "./captures.ts";
import { BOOL, Cell, Functions, Instance, NULL, NUMBER, Shape, UNDEFINED } from "./cells.ts";
import type { Atom, CallSite } from "./cells.ts";
import { Graph } from "./graph.ts";
import { addField, makeOptional } from "./shapes.ts";

/** What one round of inference finds that the next must know from the start. */
export interface Choices {
  /** Object literals whose keys vary. */
  readonly dictionaries: Set<Expr>;
  /** Tuples of several types that are used as arrays. */
  readonly arrays: Set<Expr>;
  /** Inner functions that are compared, so that each evaluation must make a new one. */
  readonly distinct: Set<Fn>;
}

/** The constructs recurse through these, so that their files need not import each other. */
export interface Visitors {
  expression(solver: Solver, within: Instance, expression: Expr, isUsed: boolean): Cell;
  statement(solver: Solver, within: Instance, statement: Stmt): void;
}

/** Type arguments that go on growing, as in a recursion, are all taken for one. */
const LONGEST_TYPE = 200;
const NO_TYPES: ReadonlyMap<string, string> = new Map();

/** The state of one round of inference. Only the code that the entry points reach is looked at. */
export class Solver {
  readonly problems: [problems.Problem, ts.Node | undefined][] = [];
  readonly graph: Graph = new Graph(
    (group) => this.connect(group),
    (cell, first, second) => this.report(problems.mixedKinds(first, second), cell.node),
  );
  readonly instances: Instance[] = [];
  readonly shapes: Shape[] = [];
  readonly globals = new Map<Variable, Cell>();
  /** The results of arithmetic. A generic function's instances share them, as they share checks. */
  readonly arithmetic = new Map<Expr, Cell>();
  /** The cells that are fractions whatever reaches them. */
  readonly fractions: Cell[] = [];
  /** Work that needs every atom in its place. It may be run several times. */
  readonly afterwards: (() => void)[] = [];
  readonly literalShapes = new Map<string, Shape>();
  readonly integer = this.graph.constant(NUMBER);
  readonly boolean = this.graph.constant(BOOL);
  private readonly outermost = new Map<Fn, Map<string, Instance>>();
  private readonly classes = new Map<string, Shape>();
  private visited = 0;

  constructor(
    readonly declarations: Declarations,
    readonly folding: Folding,
    readonly captures: Captures,
    readonly choices: Choices,
    private readonly visitors: Visitors,
  ) {}

  report(problem: problems.Problem, node: ts.Node | undefined): void {
    this.problems.push([problem, node]);
  }

  cellOf(within: Instance, expression: Expr, isUsed = true): Cell {
    let cell = within.cells.get(expression);
    if (!cell)
      within.cells.set(
        expression,
        (cell = this.visitors.expression(this, within, expression, isUsed)),
      );
    return cell;
  }

  visit(within: Instance, statements: readonly Stmt[]): void {
    for (const each of statements) this.visitors.statement(this, within, each);
  }

  /** Runs until every function that was reached has been visited, and every atom has spread. */
  settle(): void {
    while (this.graph.settle() || this.visited < this.instances.length) {
      while (this.visited < this.instances.length) this.visitBody(this.instances[this.visited++]);
    }
  }

  private visitBody(instance: Instance): void {
    const { fn, result } = instance;
    this.graph.annotate(result, fn.resultHint);
    if (instance.constructs) return;
    const last = fn.body.findLast(({ kind }) => kind !== "comment" && kind !== "blank");
    if (!fn.mustReturn && last?.kind !== "return") this.graph.add(result, UNDEFINED);
    this.visit(instance, fn.body);
  }

  atomOf(value: Constant): Atom {
    if (typeof value === "string")
      return this.graph.intern(`"${value}`, { kind: "text", text: value });
    if (typeof value === "number") return NUMBER;
    return typeof value === "boolean" ? BOOL : value === null ? NULL : UNDEFINED;
  }

  fraction(node: ts.Node | undefined): Cell {
    const cell = this.graph.constant(NUMBER);
    cell.fraction = { node };
    this.fractions.push(cell);
    return cell;
  }

  /** The instance whose code declares a variable that `within` uses. */
  homeOf(within: Instance, variable: Variable): Instance {
    const owner = this.captures.ownerOf(variable);
    let home = within;
    while (owner && home.fn !== owner && home.outer) home = home.outer;
    return home;
  }

  variable(within: Instance, variable: Variable): Cell {
    const cells = variable.key ? this.globals : this.homeOf(within, variable).variables;
    let cell = cells.get(variable);
    if (!cell) {
      cells.set(variable, (cell = new Cell(variable.node)));
      this.graph.annotate(cell, variable.hint);
    }
    return cell;
  }

  /** Type arguments in terms of the caller's own. */
  private substituted(
    types: readonly string[] | undefined,
    known: ReadonlyMap<string, string>,
  ): string[] {
    return (types ?? []).map((type) => {
      const whole =
        known.size === 0 ? type : type.replace(/[\w$]+/g, (word) => known.get(word) ?? word);
      return whole.length > LONGEST_TYPE ? "?" : whole;
    });
  }

  /** `home` is the code that an inner function is written in, or the shape that has a method. */
  instanceOf(
    fn: Fn,
    home?: Instance | Shape,
    types?: readonly string[],
    caller?: Instance,
  ): Instance {
    const given =
      fn.typeParameters.length > 0
        ? this.substituted(types, caller?.typeArguments ?? NO_TYPES)
        : [];
    const all = home instanceof Shape ? home.instances : (home?.inner ?? this.outermost);
    const instances = all.get(fn) ?? new Map<string, Instance>();
    const known = instances.get(given.join());
    if (known) return known;
    const [outer, owner] = home instanceof Shape ? [home.traits.outer, home] : [home, undefined];
    const inherited = owner?.traits.typeArguments ?? outer?.typeArguments ?? NO_TYPES;
    const own = given.map((type, at): [string, string] => [fn.typeParameters[at], type]);
    const instance = new Instance(
      fn,
      own.length > 0 ? new Map([...inherited, ...own]) : inherited,
      outer,
      owner,
    );
    all.set(fn, instances.set(given.join(), instance));
    this.instances.push(instance);
    return instance;
  }

  shapeOfClass(declared: Class, types: readonly string[] | undefined, known = NO_TYPES): Shape {
    const given = declared.typeParameters.length > 0 ? this.substituted(types, known) : [];
    const key = `${declared.key}<${given.join()}>`;
    if (this.classes.has(key)) return this.classes.get(key)!;
    const typeArguments = new Map(given.map((type, at) => [declared.typeParameters[at], type]));
    const parent = this.declarations.classAt(declared.base?.key);
    const base = parent && this.shapeOfClass(parent, declared.base!.typeArguments, typeArguments);
    const shape = new Shape(declared.name, { class: declared, base, typeArguments });
    this.classes.set(key, shape);
    this.shapes.push(shape);
    base?.family.absorb(shape.family);
    for (const kind of ["methods", "getters", "setters"] as const)
      for (const [name, fn] of declared[kind]) shape[kind].set(name, fn);
    for (const each of declared.fields) {
      const inherited = base?.lineage
        .find(({ fields }) => fields.has(each.name))
        ?.fields.get(each.name);
      const field = inherited ?? addField(this.graph, shape, each.name, each);
      if (inherited) this.graph.annotate(field.cell, each.hint);
      if (each.isOptional) makeOptional(this.graph, field);
    }
    return shape;
  }

  parametersOf(instance: Instance): Cell[] {
    return instance.fn.parameters.map(({ variable }) => this.variable(instance, variable));
  }

  /** A call that has one target. It passes the defaults that are the same in every call. */
  callDirectly(within: Instance, callee: Instance, site: CallSite): void {
    callee.isCalledDirectly = true;
    this.checkRest(callee, site);
    this.parametersOf(callee).forEach((cell, at) => {
      const { fixedDefault } = callee.fn.parameters[at];
      const omitted = fixedDefault ? this.cellOf(within, fixedDefault) : this.graph.undefinedCell;
      this.graph.flow(site.values[at] ?? omitted, cell);
    });
  }

  private checkRest({ fn }: Instance, { restAt, node }: CallSite): void {
    const own = fn.parameters.findIndex(({ isRest }) => isRest);
    const fits = own < 0 ? (restAt ?? Infinity) >= fn.parameters.length : own === restAt;
    if (!fits) this.report(problems.restMismatch(), node ?? fn.node);
  }

  groupOf(instance: Instance): Functions {
    if (!instance.group) {
      instance.group = new Functions();
      instance.group.targets.add(instance);
      this.connect(instance.group);
    }
    return instance.group;
  }

  callThrough(given: Functions, site: CallSite, isUsed: boolean): Cell {
    const group = given.root;
    if (!group.calls.includes(site)) group.calls.push(site);
    group.isResultUsed ||= isUsed;
    this.connect(group);
    return group.result;
  }

  private connect(given: Functions): void {
    const { graph } = this;
    const group = given.root;
    for (const target of [...group.targets]) {
      this.parametersOf(target).forEach((cell, at) =>
        graph.join((group.parameters[at] ??= cell), cell),
      );
      // Where no caller looks, the results may be of any kinds.
      if (group.isResultUsed) graph.join(group.result, target.result);
      for (const site of group.calls) this.checkRest(target, site);
    }
    for (const { values } of [...group.calls])
      group.parameters.forEach((cell, at) => graph.flow(values[at] ?? graph.undefinedCell, cell));
  }
}

import type { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import type { Diagnostics } from "../diagnostics/diagnostic.ts";
import { Joinable, type Atom, type Cell } from "../infer/cells.ts";

/** The kind of value that an atom is, as a message names it. */
export function kindOf(atom: Atom): string | undefined {
  switch (atom.kind) {
    case "number":
    case "enum":
      return "a number";
    case "libraryEnum":
      return atom.isNumber ? "a number" : `a ${atom.cpp}`;
    case "libraryStruct":
      return `a library's ${atom.name}`;
    case "bool":
      return "a boolean";
    case "text":
    case "builtText":
      return "a string";
    case "shape":
      return "an object";
    case "arrays":
      return "an array";
    case "functions":
      return "a function";
    case "maps":
      return `a ${atom.form}`;
    case "console":
      return "a part of the console";
    case "null":
    case "undefined":
    case "typed":
    case "plain":
      return undefined;
  }
}

const annotationBeside = (name: ts.Node): ts.Node | undefined =>
  (name.parent as ts.VariableDeclaration | undefined)?.type;

function kindsIn({ atoms }: Cell): string[] {
  return atoms.size < 2 ? [] : [...new Set([...atoms].flatMap((each) => kindOf(each) ?? []))];
}

/** Reports the values that cannot be stored, once for each cause. */
export class Conflicts {
  /** One that showed only in cells that have no place in the source. */
  unplaced?: problems.Problem;
  private readonly reported = new Set<object>();
  private causes?: Map<Cell, Joinable>;

  constructor(
    private readonly cells: readonly Cell[],
    private readonly found: Diagnostics,
  ) {}

  report(problem: problems.Problem, node: ts.Node | undefined, cause: object): void {
    if (!node) return void (this.unplaced = problem);
    if (!this.reported.has(cause)) this.found.report(problem, node);
    this.reported.add(cause);
  }

  reportIfMixed(cell: Cell): boolean {
    const [first, second] = kindsIn(cell);
    if (!second) return false;
    const cause = (this.causes ??= this.findCauses()).get(cell)?.root ?? cell;
    const cells = [...this.causes].filter(([, each]) => each.root === cause);
    // Lowering has reported a type that says `any` or a union of kinds, and TypeScript a misfit.
    const isEcho = cells.some(
      ([{ node }]) =>
        node &&
        (this.found.hasErrorIn(annotationBeside(node)) || this.found.hasTypeErrorOnLinesOf(node)),
    );
    if (!isEcho) this.report(problems.mixedKinds(first, second), cell.node, cause);
    return true;
  }

  /** A mixture shows in every cell downstream of the one in which the kinds meet. */
  private findCauses(): Map<Cell, Joinable> {
    const mixed = this.cells.filter((each) => kindsIn(each).length > 1);
    const causes = new Map(mixed.map((each) => [each, new Joinable()]));
    for (const [cell, cause] of causes)
      for (const next of cell.edges?.keys() ?? []) causes.get(next)?.absorb(cause);
    return causes;
  }
}

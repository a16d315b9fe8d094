import { walk } from "../ir/statements.ts";
import type { Class, Expr, Fn, Key, Module, Program, Stmt, Variable } from "./nodes.ts";

export type Declared =
  | { readonly kind: "variable"; readonly variable: Variable }
  | { readonly kind: "function"; readonly fn: Fn }
  | { readonly kind: "class"; readonly class: Class };

/** The functions that an expression brings along: a closure, or an object's methods. */
export function functionsIn(expression: Expr): readonly Fn[] {
  if (expression.kind === "closure") return [expression.fn];
  if (expression.kind !== "record") return [];
  return expression.properties.flatMap((each) => ("fn" in each ? each.fn : []));
}

interface Index {
  /** The value of each `const`. */
  values: Map<Variable, Expr>;
  withInnerFunctions: Set<Fn>;
}

const indexes = new WeakMap<Module, Index>();

function indexOf(module: Module): Index {
  const index = indexes.get(module) ?? { values: new Map(), withInnerFunctions: new Set() };
  if (indexes.has(module)) return index;
  indexes.set(module, index);
  const visit = (body: readonly Stmt[], outermost: Fn): void =>
    walk(body, {
      statement(each) {
        if (each.kind === "declare" && each.value && each.variable.isConst)
          index.values.set(each.variable, each.value);
      },
      expression(each) {
        for (const inner of functionsIn(each)) {
          index.withInnerFunctions.add(outermost);
          visit(inner.body, outermost);
        }
      },
    });
  visit(module.start.body, module.start);
  for (const item of module.items) {
    if (item.kind === "function") visit(item.fn.body, item.fn);
    if (item.kind === "enum") visit(item.members, module.start);
  }
  return index;
}

/** Links the files: finds what a key names. */
export class Declarations {
  private readonly byKey = new Map<Key, Declared>();
  private readonly values = new Map<Variable, Expr>();
  /** The top-level functions and methods that have functions inside them. */
  readonly withInnerFunctions = new Set<Fn>();

  constructor({ modules }: Program) {
    for (const module of modules) {
      const { values, withInnerFunctions } = indexOf(module);
      for (const [variable, value] of values) this.values.set(variable, value);
      for (const fn of withInnerFunctions) this.withInnerFunctions.add(fn);
      for (const item of module.items) {
        const isNamed =
          item.kind === "variable" || item.kind === "class" || item.kind === "function";
        if (isNamed && item.key) this.byKey.set(item.key, item);
        for (const member of item.kind === "enum" ? item.members : []) {
          if (member.kind !== "declare") continue;
          this.byKey.set(member.variable.key!, { kind: "variable", variable: member.variable });
        }
      }
    }
  }

  /** Nothing, if the declaration was refused. */
  find(key: Key): Declared | undefined {
    return this.byKey.get(key);
  }

  classAt(key: Key | undefined): Class | undefined {
    const declared = key === undefined ? undefined : this.find(key);
    return declared?.kind === "class" ? declared.class : undefined;
  }

  /** The variable that an expression reads, if it is just a name. */
  variableIn(expression: Expr): Variable | undefined {
    if (expression.kind === "local") return expression.variable;
    const declared = expression.kind === "global" ? this.find(expression.key) : undefined;
    return declared?.kind === "variable" ? declared.variable : undefined;
  }

  /** What a `const` is declared with. */
  valueOf(variable: Variable): Expr | undefined {
    return this.values.get(variable);
  }
}

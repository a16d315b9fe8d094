import { ts } from "ts-morph";
import type { Declarations, Declared } from "../hir/declarations.ts";
import type { Expr, Key, Program, Variable } from "../hir/nodes.ts";
import { evaluate } from "./evaluate/expressions.ts";
import { isRepetitive, literalFor } from "./evaluate/literals.ts";
import { Machine, MOST_STEPS } from "./evaluate/machine.ts";
import { giveUp, isCompound, NotConstant } from "./evaluate/values.ts";
import type { Compound, Value } from "./evaluate/values.ts";
import type { Folding } from "./folding.ts";

/** What all of a game's constants may take together, so that a build stays quick. */
const MOST_STEPS_IN_ALL = 5 * MOST_STEPS;

/** A top-level constant whose value was worked out when compiling. */
export interface Precomputed {
  /** The literal that takes the initialiser's place. */
  readonly literal: Expr;
  readonly initialiser: ts.Node;
  /** The constants that it read. It is right only if the game never changes their contents. */
  readonly reads: ReadonlySet<Variable>;
}

/** The evaluation of one initialiser. It is kept between builds, while its keys mean the same. */
interface Outcome {
  result?: { readonly value: Value };
  literal?: Expr;
  steps: number;
  readonly meanings: Map<Key, object | undefined>;
  readonly reads: Set<Variable>;
}

const outcomes = new WeakMap<Variable, Outcome>();

const meaningOf = (declared: Declared | undefined): object | undefined =>
  declared?.kind === "variable"
    ? declared.variable
    : declared?.kind === "class"
      ? declared.class
      : declared?.fn;

/**
 * Works out the top-level constants whose initialisers are pure, and are not literals already:
 *
 *     const SQUARES = [1, 2, 3].map((n) => n * n);   becomes   const SQUARES = [1, 4, 9];
 */
export function precompute(
  program: Program,
  declarations: Declarations,
  folding: Folding,
): Map<Variable, Precomputed> {
  /** The constants that JavaScript has set by the time it gets to the one in hand. */
  const earlier = new Set<Variable>();
  const current = new Map<Variable, Outcome>();
  let steps = 0;

  function outcomeOf(constant: Variable): Outcome {
    if (current.has(constant)) return current.get(constant)!;
    const known = outcomes.get(constant);
    const isValid =
      known && [...known.meanings].every(([key, was]) => meaningOf(declarations.find(key)) === was);
    // A constant that needs itself has no value.
    current.set(constant, { steps: 0, meanings: new Map(), reads: new Set() });
    const outcome = isValid ? known : run(constant);
    if (isValid) for (const each of known.reads) outcomeOf(each);
    current.set(constant, outcome);
    outcomes.set(constant, outcome);
    steps += outcome.steps;
    return outcome;
  }

  function run(constant: Variable): Outcome {
    const outcome: Outcome = { steps: 0, meanings: new Map(), reads: new Set() };
    const { meanings, reads } = outcome;
    const names = new Map<object, Key>();
    const find = (key: Key): Declared => {
      const declared = declarations.find(key);
      meanings.set(key, meaningOf(declared));
      if (declared?.kind === "function") names.set(declared, key);
      return declared ?? giveUp();
    };
    const valueOf = (variable: Variable): Value => {
      if (!variable.isConst) giveUp();
      const other = outcomeOf(variable);
      if (!reads.has(variable)) {
        for (const [key, meaning] of other.meanings) meanings.set(key, meaning);
        for (const each of [...other.reads, variable]) reads.add(each);
      }
      const { value } = other.result ?? giveUp();
      if (isCompound(value) && !names.has(value)) names.set(value, variable.key!);
      return value;
    };
    const machine = new Machine(constant, { find, valueOf, evaluate });
    try {
      const initialiser = declarations.valueOf(constant) ?? giveUp();
      const value = machine.annotated(machine.value(initialiser), constant.hint);
      // As a literal it would be an integer, and lose its sign.
      if (Object.is(value, -0) && !isLiteral(initialiser)) giveUp();
      outcome.result = { value };
      if (!constant.group && !isLiteral(initialiser) && !isRepetitive(value)) {
        const node = initialiserOf(constant) ?? giveUp();
        const named = (part: Compound): Key | undefined => names.get(part);
        outcome.literal = {
          ...literalFor(constant, value, { as: "permanent", node }, named),
          node,
        };
      }
    } catch (error) {
      if (!(error instanceof NotConstant)) throw error;
    }
    outcome.steps = machine.steps;
    return outcome;
  }

  /** Such an initialiser stays as it is written, with its names, spellings and comments. */
  function isLiteral(expression: Expr): boolean {
    const { kind, operands } = expression;
    const isBuilt =
      (kind === "array" && expression.form !== "generated" && expression.form !== "gathered") ||
      (kind === "record" && expression.properties.every((each) => each.kind !== "spread")) ||
      kind === "toEnum";
    if (isBuilt) return operands.every(isLiteral);
    return kind === "global" || kind === "closure" || kind === "facade" || !!folding.of(expression);
  }

  const found = new Map<Variable, Precomputed>();
  for (const module of program.modules.filter((each) => !program.typesOnly.has(each))) {
    for (const statement of module.start.body) {
      if (statement.kind !== "declare" || !statement.variable.key) continue;
      const { variable, value } = statement;
      // No literal makes an object of a class, or a Map.
      const isPlain = value && value.kind !== "new" && value.kind !== "collection";
      const isWanted =
        variable.isConst && isPlain && steps < MOST_STEPS_IN_ALL && !isLiteral(value);
      const { literal, reads } = isWanted ? outcomeOf(variable) : {};
      if (literal && [...reads!].every((each) => each.group ?? earlier.has(each)))
        found.set(variable, { literal, reads: reads!, initialiser: literal.node! });
      earlier.add(variable);
    }
  }
  return found;
}

function initialiserOf({ node }: Variable): ts.Node | undefined {
  const declaration = node?.parent;
  if (!declaration || ts.isExportAssignment(declaration)) return node;
  const hasOne = ts.isVariableDeclaration(declaration) || ts.isPropertyDeclaration(declaration);
  return hasOne ? declaration.initializer : undefined;
}

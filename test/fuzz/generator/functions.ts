import { introduce } from "./declarations.ts";
import { pattern } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { returning, statements } from "./statements.ts";
import { copied, INTS, upTo, VOID } from "./types.ts";
import type { Nullable, Sequence, Signature, Type } from "./types.ts";
import { anyType, argumentsFor, braced, effect, fresh, given, value } from "./values.ts";

export function signatureOf(
  s: Scope,
  parameters: Type[],
  result: Type,
  required = parameters.length,
) {
  const reach = (s: Scope, depth: number, callee: string) =>
    `${callee}(${argumentsFor(s, depth, type)})`;
  const type: Signature = {
    ...{ kind: "function", rank: s.nextRank(), parameters, required, result },
    name: `((${parameterList({ parameters, required })}) => ${result.name})`,
    members: [{ name: "", type: result, reach }],
    show: () => [],
  };
  return type;
}

/** As a type or an overload spells it. */
export function parameterList({ parameters, required, rest }: Partial<Signature>): string {
  const each = parameters!.map(({ name }, at) => `p${at}${at < required! ? "" : "?"}: ${name}`);
  return [...each, ...(rest ? [`...rest: ${rest.name}`] : [])].join(", ");
}

export function signature(s: Scope, mayOmit: boolean): Signature {
  const { dice } = s;
  const parameters = dice.several(0, 3, () => anyType(s));
  const result = dice.oneOf([4, () => dice.pick(INTS)], [2, () => VOID], [5, () => anyType(s)]);
  const type = signatureOf(
    s,
    parameters,
    result,
    mayOmit ? dice.between(0, parameters.length) : undefined,
  );
  type.makes = mayOmit && result.isReference && dice.chance(0.7);
  if (mayOmit && dice.chance(0.3))
    type.rest = dice.pick(s.types.filter(({ kind }) => kind === "list")) as Sequence;
  return type;
}

function parameter(s: Scope, type: Type, isOptional: boolean): string {
  if (isOptional && (type as Nullable).absent === "undefined" && s.dice.chance(0.7))
    return `${s.declare({ type, writable: true })}?: ${(type as Nullable).inner.name}`;
  const initial = isOptional ? ` = ${value(s, 1, type, true)}` : "";
  const unpacked = s.has("calls") && s.dice.chance(0.4) && pattern(s, type);
  return `${unpacked || s.declare({ type, writable: true })}: ${type.name}${initial}`;
}

interface Callable {
  self?: Type;
  /** Takes things out of sight, before anything is written. */
  hide?(): void;
  /** How many of the parameters it declares. */
  count?: number;
}

/** `head(parameters): result { … }` */
export function callable(
  s: Scope,
  head: string,
  type: Signature,
  options: Callable = {},
): string[] {
  const { self, hide, count } = options;
  const write = () => {
    hide?.();
    if (self) s.declare({ type: self }, "this");
    const parameters = type.parameters
      .slice(0, count)
      .map((each, at) => parameter(s, each, at >= type.required));
    if (type.rest && count === undefined)
      parameters.push(`...${s.declare({ type: type.rest })}: ${type.rest.name}`);
    const result = head.startsWith("set ") ? "" : `: ${type.result.name}`;
    const body = statements(s, s.depth - 1, 0, s.depth);
    const made = () => (s.dice.chance(0.5) ? fresh : value)(s, 1, type.result);
    if (type.result !== VOID) body.push(type.makes ? `return ${s.bare(made())};` : returning(s));
    return braced(`${head}(${parameters.join(", ")})${result}`, body);
  };
  // A function inside another is kept small.
  const depth = s.result ? s.depth - 1 : s.depth;
  return s.nested(write, { result: type.result, jumps: [], isPure: false, depth });
}

interface Lambda {
  isPure?: boolean;
  /** It always has a block for a body. */
  capturesLocals?: boolean;
  /** It is a value of this type, which may be called at any time. */
  escapesAs?: Type;
  /** A statement that comes before all others. */
  first?: string;
}

/** An arrow function, on one line. It declares some of the parameters that it is offered. */
export function lambda(
  s: Scope,
  depth: number,
  offered: (Type | undefined)[],
  result: Type,
  options: Lambda = {},
): string {
  const { escapesAs, capturesLocals, first } = options;
  const isPure = !escapesAs && (s.isPure || !!options.isPure);
  const write = () => {
    if (escapesAs) s.hideFrom(escapesAs.rank!);
    const count = s.dice.chance(0.6) ? offered.length : s.dice.between(0, offered.length);
    const names = offered.slice(0, count).map((type) => {
      const name = type ? s.declare({ type: copied(type), writable: true }) : s.name();
      return escapesAs ? `${name}: ${type!.name}` : name;
    });
    const head = `(${names.join(", ")}): ${result.name} =>`;
    const hasStatements = !isPure && s.depth >= 0 && (capturesLocals || s.dice.chance(0.4));
    if (!hasStatements && result !== VOID) return `(${head} (${given(s, depth, result, true)}))`;
    const body = hasStatements ? statements(s, 0, 1, 2) : [`${effect(s, depth)};`];
    const lines = [first ?? [], body, result === VOID ? [] : returning(s)].flat();
    return `(${head} { ${lines.map((line) => line.trim()).join(" ")} })`;
  };
  return s.nested(write, { result, jumps: [], isPure, depth: Math.min(s.depth - 1, 1) });
}

export function namedFunction(s: Scope): string[] {
  const [name, type] = [s.name(), signature(s, true)];
  const tag = s.dice.chance(0.15) ? [s.dice.pick(["/** @hot */", "/** @inline */"])] : [];
  const lines = [...tag, ...callable(s, `function ${name}`, type)];
  s.declare({ type, onlyCalled: true, lasts: true }, name);
  return lines;
}

export function recursiveFunction(s: Scope): string[] {
  const [name, levels, result] = [s.name(), s.name(), s.dice.pick(INTS)];
  const write = () => {
    s.declare({ type: upTo(3) }, levels);
    const base = `if (${levels} <= 0) ${returning(s)}`;
    const before = statements(s, 0, 0, 2);
    s.declare({ type: result, runsCode: true }, `${name}(${levels} - 1)`);
    const rest = `const ${s.declare({ type: result }, `${levels}Less`)} = ${name}(${levels} - 1);`;
    return [base, ...before, rest, returning(s)];
  };
  const body = s.nested(write, { result, jumps: [] }, false);
  s.declare({ type: signatureOf(s, [upTo(3)], result), onlyCalled: true, lasts: true }, name);
  return braced(`function ${name}(${levels}: number): ${result.name}`, body);
}

/** Functions of one type. One may declare fewer parameters, or return what nobody wants. */
export function functionValues(s: Scope): string[] {
  const { dice } = s;
  const type = signature(s, false);
  const names = [s.name(), s.name()];
  const lines = names.flatMap((name) => {
    if (!s.has("calls")) return callable(s, `function ${name}`, type);
    const result = type.result === VOID && dice.chance(0.5) ? dice.pick(INTS) : type.result;
    const count = dice.between(0, type.parameters.length);
    return callable(s, `function ${name}`, { ...type, result }, { count });
  });
  for (const name of names)
    s.declare({ type, lasts: true }, s.has("calls") ? s.cast(name, type) : name);
  return [...lines, ...introduce(s, type)];
}

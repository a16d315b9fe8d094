import { fits, INT32 } from "../../../codegen/ir/integers.ts";
import { fitted, integer, literal, opaque } from "./integers.ts";
import { path, placeOf } from "./paths.ts";
import type { Jump, Scope, Variable } from "./scope.ts";
import { BOOL, INTS, isInt, isReference, number, STRING, type Int, type Type } from "./types.ts";
import { condition, effect, fresh, log, value } from "./values.ts";

// Each function here gives lines. `room` is how much deeper statements may nest.

const DEPTH = 2;

export const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export function anyType(s: Scope): Type {
  return s.dice.oneOf(
    [12, () => s.dice.pick(INTS)],
    [2, () => BOOL],
    [1, () => STRING],
    [12, () => s.dice.pick(s.types)],
  );
}

export function statements(s: Scope, room: number, min: number, max: number): string[] {
  return s.dice.several(min, max, () => statement(s, room)).flat();
}

function statement(s: Scope, room: number): string[] {
  const { dice } = s;
  const nests = room > 0 ? 1 : 0;
  return dice.oneOf(
    [9, () => [`${effect(s, DEPTH)};`]],
    [7, () => [`${log(s, dice.between(1, 3))};`]],
    [6, () => declaration(s, anyType(s))],
    [1, () => [`${condition(s, 1)} ${dice.pick(["&&", "||"])} (${assignment(s)});`]],
    [2, () => measuring(s)],
    [1, () => unpacking(s)],
    [2, () => exchange(s)],
    [2, () => bulk(s)],
    [s.jumps.length > 0 ? 4 : 1, () => jump(s)],
    [3 * nests, () => branch(s, room - 1)],
    [4 * nests, () => loop(s, room - 1)],
    [2 * nests, () => choice(s, room - 1)],
    [nests, () => labelled(s, "block", () => ["{", ...block(s, room - 1), "}"])],
  );
}

/** Something with a value, since TypeScript will not test `void`. */
function assignment(s: Scope): string {
  return `${effect(s, 1)}, true`;
}

function block(s: Scope, room: number): string[] {
  return indented(s.nested(() => statements(s, room, 1, 3)));
}

export function declaration(s: Scope, type: Type, isNew = s.dice.chance(0.4)): string[] {
  const writable = s.dice.chance(isReference(type) ? 0.5 : 0.75);
  const lasts = !s.result ? s.jumps.length === 0 : !isNew && s.dice.chance(0.5);
  const initial = isNew && isReference(type) ? fresh(s, 0, type) : value(s, DEPTH, type, lasts);
  const name = s.variableName();
  s.variables.push({ name, type, writable, lasts });
  return [`${writable ? "let" : "const"} ${name}: ${type.name} = ${initial};`];
}

/** A copy of an element or a member, which no longer wraps what is stored in it. */
function copyOf(s: Scope, { type }: { type: Type }, lasts?: boolean): Variable {
  return { name: s.variableName(), type: isInt(type) ? number(type.range) : type, lasts };
}

/** Rebinds a reference, and looks at what it then refers to. */
function measuring(s: Scope): string[] | undefined {
  const place = placeOf(s, 0, (type) => type.kind === "array");
  if (!place) return undefined;
  const store = `${place.name} = ${value(s, 1, place.type, true)};`;
  return [store, `console.log(${s.logLabel()}, ${place.name}.length);`];
}

function unpacking(s: Scope): string[] | undefined {
  const source = path(s, 1, ({ type }) => type.kind === "array" || type.kind === "object");
  const type = source?.type;
  const declare = (pattern: string, ...names: Variable[]) => {
    s.variables.push(...names);
    return [`const ${pattern} = ${source!.name};`];
  };
  if (type?.kind === "array") {
    const [a, b] = [0, 1].map(() => copyOf(s, type.element, source!.lasts));
    const gap = type.length > 2 && s.dice.chance(0.3) ? ", " : "";
    return declare(`[${a.name}, ${gap}${b.name}]`, a, b);
  }
  if (type?.kind !== "object") return undefined;
  const member = s.dice.pick(type.members.filter(({ onlyCalled }) => !onlyCalled));
  const copy = copyOf(s, member, source!.lasts);
  return declare(`{ ${member.name}: ${copy.name} }`, copy);
}

/** A destructuring assignment. */
function exchange(s: Scope): string[] | undefined {
  const a = placeOf(s, 1, () => true);
  if (!a) return undefined;
  const b = placeOf(s, 1, (type) => type === a.type)!;
  const holds = (type: Type) => isInt(type) && fits(type.range, (a.type as Int).range);
  const array = () =>
    path(s, 1, ({ type }) => type.kind === "array" && holds(type.element.type))?.name;
  const right = s.dice.oneOf(
    [3, () => (!isReference(a.type) || (a.lasts && b.lasts)) && `[${b.name}, ${a.name}]`],
    [2, () => `[${value(s, 1, a.type, true)}, ${value(s, 1, a.type, true)}]`],
    [2, () => isInt(a.type) && array()],
  );
  return [`[${a.name}, ${b.name}] = ${right};`];
}

function bulk(s: Scope): string[] | undefined {
  const array = path(s, 1, ({ type }) => type.kind === "array" && !!type.element.writable);
  if (array?.type.kind !== "array") return undefined;
  const { element, length, isTyped } = array.type;
  const set = () => {
    // No array is more than two elements longer than its type promises.
    const source = path(
      s,
      1,
      ({ type }) => type.kind === "array" && isInt(type.element.type) && type.length + 2 <= length,
    );
    const text = source?.name ?? `[${fitted(s, 1, INT32).text}]`;
    const offset = source ? "" : `, ${fitted(s, 1, { min: 0, max: length - 1 }).text}`;
    return [`${array.name}.set(${text}${offset});`];
  };
  const bound = () => fitted(s, 1, { min: 0, max: 1 }).text;
  const overlap = (other = value(s, 0, array.type)) => [
    `${array.name}.subarray(${bound()}).set(${other}.subarray(${bound()}, ${length - 1}));`,
  ];
  if (isTyped && s.dice.chance(0.6)) return s.dice.chance(0.5) ? set() : overlap();
  const bounds = s.dice.several(0, 2, () => fitted(s, 1, { min: 0, max: length }).text);
  return [`${array.name}.fill(${[value(s, 1, element.type, true), ...bounds].join(", ")});`];
}

export function returning(s: Scope): string {
  return s.result!.kind === "void" ? "return;" : `return ${value(s, DEPTH, s.result!, true)};`;
}

function jump(s: Scope): string[] | undefined {
  const { dice, jumps } = s;
  const { label, kind } = dice.pick(jumps) ?? {};
  const exit = dice.oneOf(
    [1, () => s.result && returning(s)],
    [3, () => label && `break ${label};`],
    [3, () => label && kind === "loop" && `continue ${label};`],
    [2, () => jumps.some((each) => each.kind !== "block") && "break;"],
    [2, () => jumps.some((each) => each.kind === "loop") && "continue;"],
  );
  return exit ? [`if (${condition(s, 1)}) ${exit}`] : undefined;
}

function labelled(s: Scope, kind: Jump["kind"], write: () => string[]): string[] {
  const label = s.dice.chance(0.6) ? s.name() : undefined;
  const [first, ...rest] = s.nested(write, { jumps: [...s.jumps, { kind, label }] }, false);
  return [label ? `${label}: ${first}` : first, ...rest];
}

function branch(s: Scope, room: number): string[] {
  const { dice } = s;
  // A test of a plain variable is what the range analysis learns from.
  const guard = (variable = dice.pick(s.variables.filter(({ type }) => isInt(type)))) =>
    variable && `${variable.name} ${dice.pick(["<", "<=", ">", ">="])} ${integer(s, 0).text}`;
  const test = () => dice.oneOf([2, () => condition(s, DEPTH)], [1, () => guard()]);
  return [
    `if (${test()}) {`,
    ...block(s, room),
    ...(dice.chance(0.2) ? [`} else if (${test()}) {`, ...block(s, room)] : []),
    ...(dice.chance(0.4) ? ["} else {", ...block(s, room)] : []),
    "}",
  ];
}

/** Every loop has a counter that only its head changes, so that it ends. */
function loop(s: Scope, room: number): string[] {
  const { dice } = s;
  const first = dice.chance(0.8)
    ? dice.between(-1, 1)
    : literal(s, { min: INT32.min + 1, max: INT32.max - 9 }).min;
  const last = first + dice.between(1, 3);
  const i = s.name();
  const also = () => (dice.chance(0.3) ? ` && ${condition(s, 1)}` : "");
  const counted = (head: () => string, tail = () => "}") =>
    labelled(s, "loop", () => {
      s.variables.push({ name: i, type: number({ min: first, max: last + 1 }) });
      return [head(), ...block(s, room), tail()];
    });
  const step = () =>
    dice.pick([`${i}++`, `${i} += 2`, `++${i}`]) + (dice.chance(0.25) ? `, ${effect(s, 1)}` : "");
  const forOf = (array = path(s, 1, ({ type }) => type.kind === "array")) =>
    array?.type.kind === "array" &&
    labelled(s, "loop", () => {
      const item = copyOf(s, (array.type as Type & { kind: "array" }).element, array.lasts);
      s.variables.push(item);
      return [`for (const ${item.name} of ${array.name}) {`, ...block(s, room), "}"];
    });
  const start = `let ${i} = ${first};`;
  return dice.oneOf(
    [4, () => counted(() => `for (${start} ${i} < ${last}${also()}; ${step()}) {`)],
    [2, () => counted(() => `for (let ${i} = ${last}; ${i} >= ${first}; ${i}--) {`)],
    [2, () => [start, ...counted(() => `while (${i}++ < ${last}${also()}) {`)]],
    [
      2,
      () => [
        start,
        ...counted(
          () => "do {",
          () => `} while (++${i} < ${last}${also()});`,
        ),
      ],
    ],
    [3, () => forOf()],
  );
}

function choice(s: Scope, room: number): string[] {
  const { dice } = s;
  const subject = dice.chance(0.7) ? fitted(s, DEPTH, { min: 0, max: 3 }) : integer(s, DEPTH);
  const isComputed = dice.chance(0.25);
  const heads = dice.several(1, 3, (at) => `case ${isComputed ? opaque(integer(s, 1)) : at}:`);
  if (dice.chance(0.6)) heads.splice(dice.between(0, heads.length), 0, "default:");
  const clause = (head: string) => [
    head,
    ...indented(s.nested(() => statements(s, room, 0, 2), {}, false)),
    ...(dice.chance(0.6) ? ["  break;"] : []),
  ];
  return labelled(s, "switch", () => [
    `switch (${opaque(subject)}) {`,
    ...indented(heads.flatMap(clause)),
    "}",
  ]);
}

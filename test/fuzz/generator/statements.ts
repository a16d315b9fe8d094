import { anySequence, bulk, measuring } from "./arrays.ts";
import { declaration } from "./declarations.ts";
import { fitted, integer, literal, opaque } from "./integers.ts";
import { exchange, pattern, unpacking } from "./patterns.ts";
import { INT32 } from "./ranges.ts";
import type { Jump, Scope } from "./scope.ts";
import { copied, isInt, number } from "./types.ts";
import { anyType, braced, condition, effect, given, indented, log } from "./values.ts";

// Each function here gives lines. `room` is how much deeper statements may nest.

export function statements(s: Scope, room: number, min: number, max: number): string[] {
  return s.dice.several(min, max, () => statement(s, room)).flat();
}

function statement(s: Scope, room: number): string[] {
  const { dice } = s;
  const nests = room > 0 ? 1 : 0;
  return dice.oneOf(
    [9, () => [`${effect(s, s.depth)};`]],
    [7, () => [`${log(s, dice.between(s.depth - 1, s.depth))};`]],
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
    [nests, () => labelled(s, "block", () => braced("", block(s, room - 1)))],
    ...s.more("statements", room),
  );
}

/** Something with a value, since TypeScript will not test `void`. */
function assignment(s: Scope): string {
  return `${effect(s, 1)}, true`;
}

export function block(s: Scope, room: number): string[] {
  return s.nested(() => statements(s, room, 1, 2));
}

export function returning(s: Scope): string {
  return s.result!.kind === "void" ? "return;" : `return ${given(s, s.depth, s.result!, true)};`;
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

export function labelled(s: Scope, kind: Jump["kind"], write: () => string[]): string[] {
  const label = s.dice.chance(0.6) ? s.name() : undefined;
  const labels = label && s.has("calls") && s.dice.chance(0.4) ? [label, s.name()] : [label];
  const jumps = [...s.jumps, ...labels.map((label) => ({ kind, label }))];
  const [first, ...rest] = s.nested(write, { jumps }, false);
  return [label ? `${labels.join(": ")}: ${first}` : first, ...rest];
}

function branch(s: Scope, room: number): string[] {
  const { dice } = s;
  // A test of a plain variable is what the range analysis learns from.
  const guard = (variable = dice.pick(s.variables.filter(({ type }) => isInt(type)))) =>
    variable && `${variable.name} ${dice.pick(["<", "<=", ">", ">="])} ${integer(s, 0).text}`;
  const test = () => dice.oneOf([2, () => condition(s, s.depth)], [1, () => guard()]);
  return [
    `if (${test()}) {`,
    ...indented(block(s, room)),
    ...(dice.chance(0.2) ? [`} else if (${test()}) {`, ...indented(block(s, room))] : []),
    ...(dice.chance(0.4) ? ["} else {", ...indented(block(s, room))] : []),
    "}",
  ];
}

/** Every loop has a counter that only its head changes, so that it ends. */
function loop(s: Scope, room: number): string[] {
  const { dice } = s;
  const first = dice.chance(0.8)
    ? dice.between(-1, 1)
    : literal(s, { min: INT32.min + 2, max: INT32.max - 9 }).min;
  const last = first + dice.between(1, 3);
  const i = s.name();
  const also = () => (dice.chance(0.3) ? ` && ${condition(s, 1)}` : "");
  const counted = (head: () => string, tail = () => "}") =>
    labelled(s, "loop", () => {
      // A closure may see the value that ends the loop.
      s.declare({ type: number({ min: first - 1, max: last + 2 }) }, i);
      return [head(), ...indented(block(s, room)), tail()];
    });
  const step = () =>
    dice.pick([`${i}++`, `${i} += 2`, `++${i}`]) + (dice.chance(0.25) ? `, ${effect(s, 1)}` : "");
  const forOf = (array = anySequence(s, 1)) =>
    array &&
    labelled(s, "loop", () => {
      const { type, lasts } = array;
      const unpacked = dice.chance(0.2) && pattern(s, type.element, lasts);
      const item = unpacked || s.declare({ type: copied(type.element), lasts });
      return braced(`for (const ${item} of ${array.name})`, block(s, room));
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
  const subject = dice.chance(0.7) ? fitted(s, s.depth, { min: 0, max: 3 }) : integer(s, s.depth);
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

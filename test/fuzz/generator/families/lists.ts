// Arrays that grow, their methods, and spread. The family also turns on spread in object literals.
import { anySequence, showEach } from "../arrays.ts";
import { introduce } from "../declarations.ts";
import { lambda } from "../functions.ts";
import { fitted, make } from "../integers.ts";
import { pathTo, purely } from "../paths.ts";
import type { Family, Scope } from "../scope.ts";
import { block, labelled } from "../statements.ts";
import { BOOL, copied, INTS, isInt, upTo, VOID, type Sequence, type Type } from "../types.ts";
import { anyType, braced, fallback, given, value } from "../values.ts";
import { anyText, position, positions, TEXT } from "./strings.ts";

/** No list is added to once it is so long. */
export const LONGEST = 5;
const INDEX = upTo(999);

export function listOf(s: Scope, element: Type): Sequence {
  const type: Sequence = {
    ...{
      kind: "list",
      name: `(${element.name})[]`,
      element,
      rank: s.nextRank(),
      isReference: true,
    },
    members: [
      {
        name: "",
        type: element,
        needsFallback: true,
        reach: (s, depth, list) => elementOf(s, depth, list, element),
      },
    ],
    make: (s, depth) => newList(s, depth, type),
    show: (s, text) =>
      element.rank ? showEach(s, text, element) : [`console.log(${s.logLabel()}, ${text}.join());`],
  };
  return type;
}

/**
 * Calls a method that takes a callback. A callback with effects could shorten the list, so a method
 * that would then meet `undefined` gets a pure one, or a copy.
 */
function withCallback(
  s: Scope,
  depth: number,
  list: string,
  method: string,
  element: Type,
  result: Type,
): string {
  const skipsGaps = /^(forEach|some|every|filter|flatMap)$/.test(method);
  const isPure = result !== VOID && s.dice.chance(0.5);
  const receiver = isPure || skipsGaps || s.isPure ? list : `${list}.slice()`;
  return `${receiver}.${method}(${lambda(s, depth, [element, INDEX], result, { isPure })})`;
}

function reduced(s: Scope, depth: number, list: string, element: Type, result: Type): string {
  const step = lambda(s, depth, [result, element, INDEX], result);
  const method = s.dice.chance(0.8) ? "reduce" : "reduceRight";
  return `${list}.${method}<${result.name}>(${step}, ${given(s, depth - 1, result)})`;
}

function elementOf(s: Scope, depth: number, list: string, element: Type): string {
  const { dice } = s;
  if (depth > 0 && dice.chance(0.1)) return reduced(s, depth, list, element, element);
  const search = () => withCallback(s, depth, list, dice.pick(["find", "findLast"]), element, BOOL);
  const found = dice.oneOf(
    [5, () => `${list}[${position(s, Math.min(depth, 0))}]`],
    [2, () => `${list}.at(${position(s, Math.min(depth, 0))})`],
    [2, () => !s.isPure && `${list}.${dice.pick(["pop", "shift"])}()`],
    [2, () => depth >= 0 && search()],
  );
  return `(${found} ?? ${fallback(s, depth, element)})`;
}

/** Sorting `undefined` is a fault. */
const isSortable = (element: Type): boolean => !element.name.endsWith("undefined");

/** It compares a key, so the order is consistent, and is the same however the sort goes about it. */
function comparator(s: Scope, element: Type): string {
  const [a, b, subject] = [s.name(), s.name(), "\0subject"];
  const key = purely(s, () => {
    s.variables = [{ name: subject, type: copied(element) }];
    s.types = [];
    return fitted(s, 1, { min: -1000, max: 1000 }).text;
  });
  const [first, second] = s.dice.chance(0.5) ? [a, b] : [b, a];
  return `(${a}, ${b}) => ${key.replaceAll(subject, () => first)} - ${key.replaceAll(subject, () => second)}`;
}

const ordering = (s: Scope, element: Type): string =>
  !element.rank && element !== BOOL && s.dice.chance(0.2) ? "" : comparator(s, element);

const items = (s: Scope, depth: number, element: Type, least: number, most = 2): string[] =>
  s.dice.several(least, most, () => given(s, depth, element));

function newList(s: Scope, depth: number, type: Sequence): string {
  const { dice } = s;
  const { element } = type;
  const listed = () =>
    s.cast(`[${items(s, depth, element, 0, element.rank ? 2 : 3).join(", ")}]`, type);
  if (depth < 0 || !s.types.includes(type)) return listed();
  const other = () => value(s, depth, type);
  const cut = (text: string) => `${text}.slice(${dice.pick([`0, ${LONGEST}`, `-${LONGEST}`])})`;
  const mapped = (from = anySequence(s, depth)) => {
    if (!from) return undefined;
    if (!from.type.isTyped && dice.chance(0.8))
      return withCallback(s, depth, from.name, "map", from.type.element, element);
    return `Array.from(${from.name}, ${lambda(s, depth, [from.type.element, INDEX], element, { isPure: true })})`;
  };
  const counted = () =>
    `Array.from({ length: ${fitted(s, depth, { min: 0, max: 3 }).text} }, ${lambda(s, depth, [undefined, upTo(3)], element)})`;
  const isFlat = !/^(list|array|nullable|parameter)$/.test(element.kind);
  return dice.oneOf(
    [3, listed],
    [
      3,
      () =>
        cut(
          s.cast(
            `[${[`...${other()}`, ...items(s, depth, element, 0, 1), ...(dice.chance(0.5) ? [`...${other()}`] : [])].join(", ")}]`,
            type,
          ),
        ),
    ],
    [1, () => cut(`${other()}.concat(${other()})`)],
    [2, () => `${other()}.slice(${positions(s, depth, 0)})`],
    [4, () => withCallback(s, depth, other(), "filter", element, BOOL)],
    [4, () => mapped()],
    [1, counted],
    [1, () => `${other()}.${dice.pick(["reverse", "toReversed"])}()`],
    [
      2,
      () =>
        isSortable(element) &&
        `${other()}.${dice.pick(["sort", "toSorted"])}(${ordering(s, element)})`,
    ],
    [1, () => `${other()}.splice(${positions(s, depth, 1)})`],
    [1, () => isFlat && cut(withCallback(s, depth, other(), "flatMap", element, type))],
    [1, () => isFlat && cut(`[${other()}, ${other()}].flat()`)],
    [3, () => element === TEXT && cut(`${anyText(s, depth)}.split(${anyText(s, 0)})`)],
  );
}

/** A path that can be written twice. */
export const steadyList = (s: Scope) => purely(s, () => pathTo<Sequence>(s, 0, "list"));

function change(s: Scope, depth: number): string | undefined {
  const { dice } = s;
  const found = steadyList(s);
  if (!found) return undefined;
  const { name, type } = found;
  const added = (least: number) => items(s, depth, type.element, least);
  const grown = (call: string) => `${name}.length < ${LONGEST} && ${name}.${call}`;
  return dice.oneOf(
    [8, () => grown(`push(${added(1).join(", ")})`)],
    [2, () => grown(`unshift(${added(1).join(", ")})`)],
    [1, () => grown(`push(...${value(s, depth, type)}.slice(0, 2))`)],
    [3, () => grown(`splice(${[positions(s, depth, 2), ...added(0)].join(", ")})`)],
    [2, () => `${name}.${dice.pick(["pop", "shift", "reverse"])}()`],
    [2, () => isSortable(type.element) && `${name}.sort(${ordering(s, type.element)})`],
    [1, () => `${name}.length = Math.min(${name}.length, ${dice.between(0, 3)})`],
    [1, () => `${name}.fill(${given(s, depth, type.element)}, ${positions(s, depth, 1)})`],
  );
}

/** Stores in an element that is there, or just past the last. */
function storing(s: Scope): string[] | undefined {
  const found = pathTo<Sequence>(s, 1, "list");
  if (!found) return undefined;
  const [list, item] = [s.name(), s.name()];
  const { element } = found.type;
  const at = purely(s, () => fitted(s, 1, { min: 0, max: 7 }).text);
  return [
    `const ${list} = ${found.name};`,
    `const ${item}: ${element.name} = ${value(s, 1, element)};`,
    s.dice.chance(0.7)
      ? `if (${list}.length > 0) ${list}[${at} % ${list}.length] = ${item};`
      : `if (${list}.length < ${LONGEST}) ${list}[${list}.length] = ${item};`,
  ];
}

function overEntries(s: Scope, room: number): string[] | undefined {
  const found = anySequence(s, 1);
  return (
    found &&
    labelled(s, "loop", () => {
      const names = [INDEX, copied(found.type.element)].map((type) =>
        s.declare({ type }, s.name()),
      );
      return braced(`for (const [${names.join(", ")}] of ${found.name}.entries())`, block(s, room));
    })
  );
}

/** Options that each need some array or list. */
function onSequence<T>(s: Scope, depth: number, write: (name: string, element: Type) => T) {
  return () => {
    const found = depth >= 0 && anySequence(s, depth);
    return found && write(found.name, found.type.element);
  };
}

export const lists: Family = {
  needsPool: true,
  declarations: (s) => [[8, () => introduce(s, listOf(s, anyType(s)))]],
  statements: (s, room) => [
    [3, () => storing(s)],
    [1, () => room > 0 && overEntries(s, room - 1)],
    [
      3,
      onSequence(s, s.depth - 1, (name, element) => [
        `${withCallback(s, 1, name, "forEach", element, VOID)};`,
      ]),
    ],
    [8, (text = change(s, s.depth - 1)) => !!text && [`${text};`]],
  ],
  effects: (s, depth) => [[8, () => change(s, depth)]],
  integers: (s, depth) => {
    const method = s.dice.pick(["findIndex", "findLastIndex"]);
    const total = s.dice.pick(INTS);
    const found = { min: -1, max: 999 };
    return [
      [
        3,
        onSequence(s, depth, (name, element) =>
          make(withCallback(s, depth, name, method, element, BOOL), found),
        ),
      ],
      [
        4,
        onSequence(s, depth, (name, element) =>
          make(reduced(s, depth, name, element, total), total.range),
        ),
      ],
      [
        1,
        onSequence(s, depth, (name, element) =>
          make(`${name}.lastIndexOf(${value(s, depth, element)})`, found),
        ),
      ],
      [
        2,
        onSequence(
          s,
          depth,
          (name, element) =>
            isInt(element) && make(`Math.max(0, ...${name})`, { min: 0, max: element.range.max }),
        ),
      ],
    ];
  },
  booleans: (s, depth) => [
    [
      4,
      onSequence(s, depth, (name, element) =>
        withCallback(s, depth, name, s.dice.pick(["some", "every"]), element, BOOL),
      ),
    ],
    [2, onSequence(s, depth, (name, element) => `${name}.includes(${value(s, depth, element)})`)],
  ],
  printables: (s, depth) => [
    [
      4,
      onSequence(
        s,
        depth,
        (name, element) => !element.rank && `${name}.join(${s.dice.pick(["", '" "', '""'])})`,
      ),
    ],
  ],
};

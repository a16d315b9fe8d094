import { declaration } from "../declarations.ts";
import { fitted, integer, make } from "../integers.ts";
import { placeOf, purely } from "../paths.ts";
import { INT32 } from "../ranges.ts";
import type { Family, Scope } from "../scope.ts";
import { block, labelled } from "../statements.ts";
import { BOOL, type Type } from "../types.ts";
import { braced, EQUALITIES, indented, ORDERINGS, value } from "../values.ts";
import { anyFraction } from "./fractions.ts";

const LITERALS = [
  "",
  "a",
  "ab",
  "b,a",
  " x ",
  "Été",
  "♥…",
  "12",
  "-3.5e1",
  "0x1F",
  "a\nb",
  "%d\\",
  "$&",
];

/** A string that may be built. However a program runs, none that it keeps is long. */
export const TEXT: Type = { kind: "text", name: "string", make: text };

export const anyText = (s: Scope, depth: number): string => value(s, depth, TEXT);

/** A place in a short string or list, which may lie outside it. */
export const position = (s: Scope, depth: number): string =>
  s.dice.chance(0.6) ? String(s.dice.between(-2, 4)) : fitted(s, depth, { min: -7, max: 7 }).text;

export const positions = (s: Scope, depth: number, least: number): string =>
  s.dice.several(least, 2, () => position(s, depth)).join(", ");

function piece(s: Scope, depth: number): string {
  return s.dice.oneOf(
    [4, () => anyText(s, depth)],
    [4, () => integer(s, depth).text],
    [1, () => value(s, depth, BOOL)],
    [3, () => s.has("fractions") && anyFraction(s, depth)],
  );
}

/** It may be longer than its operands. */
function longer(s: Scope, depth: number): string {
  const { dice } = s;
  const next = () => anyText(s, depth);
  return dice.oneOf(
    [4, () => `(${next()} + ${piece(s, depth)})`],
    [1, () => `(${piece(s, depth)} + ${next()})`],
    [4, () => `\`\${${piece(s, depth)}}:\${${piece(s, depth)}}\``],
    [2, () => `${next()}.${dice.pick(["padStart", "padEnd"])}(${position(s, depth)}, ${next()})`],
    [1, () => `${next()}.repeat(${fitted(s, depth, { min: 0, max: 3 }).text})`],
    [2, () => `${next()}.${dice.pick(["replace", "replaceAll"])}(${next()}, ${next()})`],
    [1, () => `${next()}.split(${next()}).join(${next()})`],
    [1, () => `${next()}.concat(${next()})`],
  );
}

function text(s: Scope, depth: number): string {
  const { dice } = s;
  const constant = () => JSON.stringify(dice.pick(LITERALS));
  if (depth <= 0) return constant();
  const next = () => anyText(s, depth - 1);
  const plain = ["trim", "trimStart", "trimEnd", "toUpperCase", "toLowerCase"];
  const code = () => `${fitted(s, depth - 1, { min: 0, max: 63 }).text} + 48`;
  return dice.oneOf(
    [2, constant],
    [10, () => `${longer(s, depth - 1)}.slice(${dice.pick(["0, 9", "-7"])})`],
    [3, () => `\`n\${${integer(s, depth - 1).text}}\``],
    [2, () => `String(${piece(s, depth - 1)})`],
    [1, () => `(${integer(s, depth - 1).text}).toString(${dice.pick(["", "2", "16", "36"])})`],
    [3, () => `${next()}.${dice.pick(["slice", "substring"])}(${positions(s, depth - 1, 1)})`],
    [3, () => `${next()}.${dice.pick(plain)}()`],
    [1, () => `${next()}.charAt(${position(s, depth - 1)})`],
    [1, () => `(${next()}[${position(s, depth - 1)}] ?? "?")`],
    [1, () => `(${next()}.at(${position(s, depth - 1)}) ?? "?")`],
    [1, () => `String.fromCharCode(${code()})`],
    [1, () => `[...${next()}].reverse().join("")`],
  );
}

function overCharacters(s: Scope, room: number): string[] {
  const subject = anyText(s, 1);
  return labelled(s, "loop", () =>
    braced(`for (const ${s.declare({ type: TEXT })} of ${subject})`, block(s, room)),
  );
}

function choosing(s: Scope, room: number): string[] {
  const head = `switch (${anyText(s, 1)} as string)`;
  const clause = (label: string) => [label, ...indented(braced("", [...block(s, room), "break;"]))];
  return labelled(s, "switch", () => braced(head, ['case "a":', "default:"].flatMap(clause)));
}

function appending(s: Scope, depth: number): string | undefined {
  const place = placeOf(s, -9, (type) => type === TEXT);
  return place && `${place.name}.length < 12 && (${place.name} += ${piece(s, depth)})`;
}

export const strings: Family = {
  needsPool: true,
  primitives: [TEXT],
  declarations: (s) => [[3, () => declaration(s, TEXT)]],
  statements: (s, room) => [
    [2, () => room > 0 && overCharacters(s, room - 1)],
    [1, () => room > 0 && choosing(s, room - 1)],
  ],
  effects: (s, depth) => [[5, () => appending(s, depth)]],
  integers: (s, depth) => {
    const next = () => anyText(s, depth);
    const search = () => s.dice.pick(["indexOf", "lastIndexOf"]);
    const from = () => (s.dice.chance(0.3) ? `, ${position(s, depth)}` : "");
    const radix = () => s.dice.pick(["", ", 10", ", 16"]);
    return [
      [4, () => make(`${next()}.length`, { min: 0, max: 99 })],
      [3, () => make(`${next()}.${search()}(${next()}${from()})`, { min: -1, max: 99 })],
      [2, () => make(`(${next()} + "x").charCodeAt(0)`, { min: 0, max: 0xffff })],
      [2, () => make(`(parseInt(${next()}.slice(0, 9)${radix()}) | 0)`, INT32)],
      [1, () => make(`(Number(${next()}) | 0)`, INT32)],
    ];
  },
  booleans: (s, depth) => {
    const next = () => anyText(s, depth);
    const operator = () => s.dice.pick([...ORDERINGS, ...EQUALITIES]);
    return [
      [5, () => `((${next()} as string) ${operator()} ${next()})`],
      [3, () => `${next()}.${s.dice.pick(["includes", "startsWith", "endsWith"])}(${next()})`],
    ];
  },
  conditions: (s, depth) => [[1, () => `${purely(s, () => anyText(s, depth))}.trim()`]],
  printables: (s, depth) => [
    [8, () => anyText(s, depth)],
    [5, () => longer(s, depth - 1)],
  ],
};

import fc from "fast-check";
import * as top from "./declarations.ts";
import { Dice } from "./dice.ts";
import { Scope } from "./scope.ts";
import { anyType, declaration, indented, statements } from "./statements.ts";
import { INTS, VOID, type Type } from "./types.ts";
import { effect } from "./values.ts";

/** Modules in the subset, each exporting a `run()` that logs what it works out. */
export const programs = fc
  .noBias(fc.infiniteStream(fc.maxSafeNat()))
  .map((numbers) => program(new Scope(new Dice(numbers))));

function program(s: Scope): string {
  const { dice } = s;
  const numbers = dice.several(1, 2, () => declaration(s, dice.pick(INTS)));
  const declarations = dice.several(1, 5, () =>
    dice.oneOf(
      [3, () => declaration(s, anyType(s))],
      [6, () => top.arrayType(s)],
      [2, () => top.table(s)],
      [3, () => top.interfaceType(s)],
      [3, () => top.classType(s)],
      [2, () => top.nullableType(s)],
      [1, () => top.enumeration(s)],
      [6, () => top.namedFunction(s)],
      [1, () => top.recursiveFunction(s)],
      [2, () => top.functionValues(s)],
      [1, () => [`${effect(s, 1)};`]],
    ),
  );
  const body = s.nested(() => statements(s, 2, 2, 6), { result: VOID });
  const state = s.variables.flatMap(({ name, type }) => show(s, name, type, 0));
  return [
    'import type { i16, i32, i8, u16, u32, u8 } from "gamebuino-ts";',
    ...[numbers, declarations].flat(2),
    ...["function work(): void {", ...indented(body), "}"],
    ...["export function run(): void {", ...indented(["work();", ...state]), "}"],
    "",
  ].join("\n");
}

/** Logs everything that can be reached from an expression. */
function show(s: Scope, text: string, type: Type, depth: number): string[] {
  switch (type.kind) {
    case "function":
      return [];
    case "nullable":
      return [`console.log(${s.logLabel()}, ${text} === null);`];
    case "object":
      return type.members.flatMap((each) => show(s, `${text}.${each.name}`, each.type, depth));
    case "array": {
      const inner = show(s, `item${depth}`, type.element.type, depth + 1);
      return [`for (const item${depth} of ${text}) {`, ...indented(inner), "}"];
    }
    default:
      return [`console.log(${s.logLabel()}, ${text});`];
  }
}

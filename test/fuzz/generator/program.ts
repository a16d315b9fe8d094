import fc from "fast-check";
import { arrayType, table } from "./arrays.ts";
import { declaration, enumeration, nullableType } from "./declarations.ts";
import { Dice } from "./dice.ts";
import { FAMILIES, type FamilyName } from "./families/index.ts";
import { functionValues, namedFunction, recursiveFunction } from "./functions.ts";
import { classType, interfaceType } from "./objects.ts";
import { DEAD_END, Scope } from "./scope.ts";
import { statements } from "./statements.ts";
import { INTS, VOID } from "./types.ts";
import { anyType, braced, effect, show } from "./values.ts";

/** In characters. The C++ compiler's time grows with it, and a bug needs few lines. */
const LONGEST = 3000;

/**
 * Valid modules, each exporting a `run()` that logs what it works out. The first line says for how
 * many frames. Each draws on a few of the families, since a mix of all would be thin in each.
 */
export function programs(families: readonly FamilyName[]): fc.Arbitrary<string> {
  return fc.noBias(fc.infiniteStream(fc.maxSafeNat())).map((numbers) => {
    const dice = new Dice(numbers);
    const chosen = families.length > 0 ? dice.several(1, 3, () => dice.pick(families)) : [];
    const own = Object.fromEntries(chosen.map((name) => [name, FAMILIES[name]]));
    for (let longest = LONGEST; ; longest += 100) {
      try {
        return program(new Scope(dice, own), longest);
      } catch (error) {
        if (error !== DEAD_END) throw error;
      }
    }
  });
}

function program(s: Scope, longest: number): string {
  const { dice } = s;
  let length = 0;
  const counted = (lines: string[]) =>
    (length += lines.join().length) > longest ? s.giveUp() : lines;
  const any = () =>
    dice.oneOf(
      [3, () => declaration(s, anyType(s))],
      [6, () => arrayType(s)],
      [2, () => table(s)],
      [3, () => interfaceType(s)],
      [3, () => classType(s)],
      [2, () => nullableType(s)],
      [1, () => enumeration(s)],
      [6, () => namedFunction(s)],
      [1, () => recursiveFunction(s)],
      [2, () => functionValues(s)],
      [1, () => [`${effect(s, 1)};`]],
      ...s.more("declarations"),
    );
  const families = Object.values(s.families);
  const writers = [
    ...dice.several(1, 2, () => () => declaration(s, dice.pick(INTS))),
    ...dice.several(0, 2, () => any),
    ...families.map((each) => () => dice.oneOf(...(each.declarations?.(s) ?? [])) ?? []),
    ...dice.several(0, families.length > 0 ? 1 : 3, () => any),
  ];
  const declarations = writers.flatMap((write) => {
    const lines = counted(write());
    for (const variable of s.variables) variable.isGlobal = true;
    return lines;
  });
  const body = s.nested(() => dice.several(2, 5, () => counted(statements(s, 2, 1, 1))).flat(), {
    result: VOID,
  });
  const state = s.variables.flatMap(({ name, type }) => show(s, name, type));
  const frames = s.has("churn") ? dice.between(10, 40) : dice.between(1, s.hasPool ? 4 : 2);
  return [
    `// frames: ${frames}, families: ${Object.keys(s.families).join(" ")}`,
    'import type { i16, i32, i8, u16, u32, u8 } from "gamebuino-ts";',
    ...declarations,
    ...braced("function work(): void", body),
    ...braced("export function run(): void", ["work();", ...state]),
    "",
  ].join("\n");
}

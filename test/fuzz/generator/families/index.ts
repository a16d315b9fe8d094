import { absence } from "./absence.ts";
import { calls } from "./calls.ts";
import { churn } from "./churn.ts";
import { closures } from "./closures.ts";
import { fractions } from "./fractions.ts";
import { generics } from "./generics.ts";
import { inheritance } from "./inheritance.ts";
import { interfaces } from "./interfaces.ts";
import { lists } from "./lists.ts";
import { maps } from "./maps.ts";
import { strings } from "./strings.ts";
import { unions } from "./unions.ts";

/** What a program may use besides integers, fixed arrays, objects, classes and functions. */
export const FAMILIES = {
  ...{ calls, unions, fractions },
  ...{ lists, maps, strings, closures, inheritance, interfaces, generics, absence, churn },
};

export type FamilyName = keyof typeof FAMILIES;
export const FAMILY_NAMES = Object.keys(FAMILIES) as FamilyName[];

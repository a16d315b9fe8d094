import type { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { literal } from "../hir/build.ts";
import type { Expr } from "../hir/nodes.ts";
import { refuse } from "./context.ts";

const numbersOf = (owner: string, object: object): [string, number][] =>
  Object.entries(Object.getOwnPropertyDescriptors(object)).flatMap(([name, { value }]) =>
    typeof value === "number" && name !== "length" ? [[`${owner}.${name}`, value]] : [],
  );

const CONSTANTS = new Map([
  ...numbersOf("Math", Math),
  ...numbersOf("Number", Number),
  ["NaN", NaN],
  ["Infinity", Infinity],
]);

/** `Math.PI`, `Infinity` and their kin. */
export function libraryConstant(node: ts.Node): Expr | undefined {
  const value = CONSTANTS.get(node.getText().replace(/\s/g, ""));
  if (value === undefined) return undefined;
  return { ...literal(value, node), isFraction: Math.abs(value) === Number.MAX_SAFE_INTEGER };
}

// Refuses the rest of JavaScript's standard library, with the best advice that there is for each.

const ADVICE: [names: string, remedy: string][] = [
  ["Date", "Count frames with `gb.frameCount`."],
  ["keys values entries", "Use it directly in `for…of`, a spread or `Array.from`."],
  ["toSpliced", "Use `slice` for a copy, and `splice` that."],
  ["codePointAt", "Use `charCodeAt`."],
  ["isArray", "Keep each variable to one kind of value."],
  ["WeakMap WeakSet WeakRef", "Use a `Map` or a `Set`, and delete what you no longer need."],
  ["call apply bind", "Use an arrow, as in `() => hero.jump()`."],
  ["JSON structuredClone", "Copy with a spread. `gb.save` stores numbers and byte arrays."],
  ["localeCompare", "Compare with `<` and `>`."],
  ["toLocaleString toExponential", "Use `toFixed` or a template."],
  ["Uint8ClampedArray", "Use a Uint8Array, and clamp with Math.min and Math.max."],
  ["ArrayBuffer DataView buffer", "Use a typed array, and `subarray` for a part of it."],
  ["constructor prototype name", "Use `instanceof`, or a field that holds the name."],
];
const REMEDIES = new Map(
  ADVICE.flatMap(([names, remedy]) => names.split(" ").map((name) => [name, remedy])),
);
const PATTERNS = new Set(["RegExp", "match", "matchAll", "search"]);

/** `owner` is what it is a member of, as `Math`. */
export function refuseBuiltin(name: string, node: ts.Node, owner = ""): never {
  const isAbout = (word: string): boolean => name === word || owner.startsWith(word);
  if (isAbout("Promise")) refuse(problems.asynchronous(), node);
  if (isAbout("Generator")) refuse(problems.generator(), node);
  if (PATTERNS.has(name) || PATTERNS.has(owner)) refuse(problems.regularExpression(), node);
  if (/Error$/.test(name)) refuse(problems.exceptions(), node);
  const whole =
    node.getText().includes(".") || !owner
      ? node.getText()
      : `${owner.replace(/^(Callable|Newable|Readonly)/, "")}.${name}`;
  const [global] = whole.split(".");
  const remedy =
    REMEDIES.get(global) ??
    REMEDIES.get(name) ??
    "docs/subset.md lists what is built in. Call a built-in function directly, or from an arrow.";
  return refuse(problems.unsupportedBuiltin(whole, remedy), node);
}

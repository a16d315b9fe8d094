import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { isJavaScripts } from "./builtins.ts";
import { refuse, type Context } from "./context.ts";
import { lowerExpression } from "./expressions.ts";

// Refuses the rest of JavaScript's standard library, with the best advice that there is for each.

const listed = (names: string): Set<string> => new Set(names.split(" "));
const RESIZING = listed("push pop shift unshift splice concat slice map filter flat flatMap");
const FRACTIONAL = listed(
  "sin cos tan asin acos atan atan2 sqrt cbrt hypot exp log log2 log10 fround PI E SQRT2 NaN Infinity parseFloat toFixed",
);
const BUILDS_STRING = listed(
  "String toString padStart padEnd toUpperCase toLowerCase repeat substring slice concat trim replace split join",
);
const CALL_ONLY = listed("min max abs sign imul clz32 floor trunc fill set");

const ADVICE: [names: string, remedy: string][] = [
  ["random", "Use `random(low, high)` from gamebuino-ts."],
  ["round", "Use `Math.floor((2 * a + b) / (2 * b))` to round a / b."],
  ["ceil", "Use `Math.floor((a + b - 1) / b)` to round a / b up."],
  ["Date", "Count frames with `gb.frameCount`."],
  ["forEach some every find findIndex reduce", "Use a `for…of` loop."],
  [
    "keys values entries",
    "Use `for…of` on the array, or `for (const [i, item] of array.entries())`.",
  ],
  ["sort reverse copyWithin", "Write a loop. `[a[i], a[j]] = [a[j], a[i]]` swaps two elements."],
  ["at", "Use an index, as in `list[list.length - 1]`."],
  [
    "Map Set WeakMap WeakSet",
    "Use an array indexed by a number or an enum, or search an array of objects.",
  ],
  ["freeze", "Write `as const`, or declare the type `readonly`."],
  ["assign", "Copy the fields one by one."],
  ["call apply bind", "Call the function directly, and pass what it needs."],
  ["JSON", "`gb.save` stores numbers and byte arrays."],
  ["MAX_SAFE_INTEGER MAX_VALUE", "The largest 32-bit integer is 0x7fffffff."],
];
const REMEDIES = new Map(
  ADVICE.flatMap(([names, remedy]) => [...listed(names)].map((name) => [name, remedy])),
);

/** `owner` is the global that it is a member of, as `Math`. */
export function refuseBuiltin(name: string, node: ts.Node, owner = ""): never {
  if (name === "undefined") refuse(problems.undefinedValue("This has no value"), node);
  if ([name, owner].includes("Promise") || name === "then") refuse(problems.asynchronous(), node);
  if (RESIZING.has(name)) refuse(problems.resizing(name), node);
  if (FRACTIONAL.has(name)) refuse(problems.fraction(`\`${name}\` works with fractions`), node);
  if (BUILDS_STRING.has(name) || owner === "String") refuse(problems.builtString(), node);
  const whole = owner ? `${owner}.${name}` : name;
  if (CALL_ONLY.has(name)) refuse(problems.notAValue(`\`${whole}\``), node);
  if (owner === "Object" && ["keys", "values", "entries"].includes(name))
    refuse(problems.reflection(`\`${whole}\``), node);
  const remedy =
    REMEDIES.get(owner) ??
    REMEDIES.get(name) ??
    "Write it with a loop over an array of fixed size. docs/subset.md lists what is built in.";
  return refuse(problems.unsupportedBuiltin(whole, remedy), node);
}

export function refuseMember(
  cx: Context,
  { expression, name }: ts.PropertyAccessExpression,
): never {
  if (ts.isIdentifier(expression) && isJavaScripts(cx, expression))
    refuseBuiltin(name.text, name, expression.text);
  const isText = cx.checker.getTypeAtLocation(expression).flags & ts.TypeFlags.StringLike;
  if (isText && BUILDS_STRING.has(name.text)) refuse(problems.builtString(), name);
  // If the object is refused, that is the one error. A growing array is always worth its own.
  if (!RESIZING.has(name.text)) lowerExpression(cx, expression);
  if (isText && !RESIZING.has(name.text)) {
    const remedy = "Loop over the characters with `text[i]` or `text.charCodeAt(i)`.";
    refuse(problems.unsupportedBuiltin(`String.prototype.${name.text}`, remedy), name);
  }
  return refuseBuiltin(name.text, name);
}

// What each fault says. `source` is the text that the fault underlines.

export const overflow = (value: number): string =>
  Number.isFinite(value)
    ? `${value} overflows a 32-bit integer. To wrap it, write \`(…) | 0\` or use Math.imul. ` +
      "To keep a product exact, make a factor unsigned, as in `(seed >>> 0) * 16807`"
    : `${value} cannot be an integer. Test for it with Number.isFinite first`;

export const notWhole = (source: string, value: number): string =>
  `\`${source}\` is ${value}, and a whole number is needed here. Round it, as with Math.floor`;

export const negativeLength = (length: number): string =>
  `an array cannot have the length ${length}`;

export const inexact = (value: number): string =>
  `${value} is past 2^53, where JavaScript rounds. To multiply and wrap, use Math.imul`;

export const doesNotFit = (value: number, holder: string, min: number, max: number): string =>
  `${value} does not fit ${holder}, which holds ${min} to ${max}. ` +
  (max - min < 2 ** 16
    ? "Clamp or mask the value first"
    : `To wrap it, write \`(…) ${min < 0 ? "| 0" : ">>> 0"}\``);

export const badIndex = (index: number, length: number, what: string): string =>
  `index ${index} is out of range: the ${what}'s length is ${length}`;

export const unsetElement = (index: number): string =>
  `element ${index} of this array was read before anything set it. Give each a value with \`fill\``;

export const absentElement = (index: number, value: unknown): string =>
  `element ${index} is ${value}, and none may be here. Take it out with \`filter\``;

export const badFill = (start: number, end: number, length: number): string =>
  `a fill from ${start} to ${end} is out of range: both must be from 0 to the array's length, ${length}`;

export const badView = (start: number, end: number, length: number): string =>
  `a subarray from ${start} to ${end} is out of range: they must be in order, from 0 to the array's length, ${length}`;

export const badCopy = (count: number, offset: number, length: number): string =>
  `setting ${count} elements at offset ${offset} is out of range: the array's length is ${length}`;

export const badNewLength = (wanted: number, length: number): string =>
  `the length cannot go from ${length} to ${wanted}: assigning it only shortens an array. Use push`;

export const resized = (method: string, before: number, after: number): string =>
  `the length went from ${before} to ${after} during \`${method}\`. Change the array afterwards, or go through a copy`;

export const unsortable = (value: string): string =>
  `the array holds ${value}, which the console would not sort as JavaScript does. Take it out first`;

export const wideCharacter = (code: number): string =>
  `character ${code} cannot be taken out as a string: only those up to 255 can, and those up to ` +
  "65535 that the game's strings spell out. Use charCodeAt";

export const halfCharacter = (): string =>
  "this gives half of a character above U+FFFF. Such a character takes two positions";

export const foreignCase = (character: string): string =>
  `the console changes the case of A to Z and À to Þ only, and this string has "${character}". Write it in the case that you want`;

export const zeroDivisor = (): string => "division by zero: the divisor is 0";

export const isAbsent = (source: string, value: unknown): string =>
  `\`${source}\` is ${value} here. Test for ${value} before using it`;

export const noSuchKey = (source: string): string =>
  `\`${source}\` is undefined here, since there is no such key. Test for it, or give a default with \`??\``;

export const newKey = (key: string | number): string =>
  `this object has no key "${key}", and cannot gain one. Give it the type Record<string, …>, or use a Map`;

export const inheritedKey = (key: string | number): string =>
  `every JavaScript object inherits the key "${key}", and the console's do not. Use a Map`;

export const otherVariant = (source: string, name: string): string =>
  `\`${source}\` is not what its type says here: it has no such \`${name}\`. Test which kind it is first`;

export const undefinedField = (name: string): string =>
  `\`${name}\` is there but undefined, which the console cannot tell from missing. Leave it out, or use null`;

export const otherKeys = (found: string, expected: string): string =>
  `this object's keys are "${found}", and the console would list "${expected}". Use a Map or a Record<string, …>`;

export const thrown = ({ name, message }: Error): string =>
  `JavaScript threw a ${name}: ${message}`;

export const unset = (source: string): string =>
  `\`${source}\` is undefined here, since nothing has set it yet. Give it an initial value`;

export const tooEarly = (source: string): string =>
  `\`${source}\` is used before its declaration has run. Declare it earlier`;

export const noResult = (source: string): string =>
  `\`${source}\` ended without a result, which is undefined. Return a value on every path`;

export const otherKey = (source: string, key: unknown): string =>
  `\`${source}\` is ${JSON.stringify(key)}, which its type leaves out. Correct the cast or the type`;

export function ruledOut(source: string, value: unknown): string {
  const found = value !== null && typeof value === "object" ? "an object" : JSON.stringify(value);
  return `\`${source}\` has the type \`never\`, yet here it is ${found}. Handle that case`;
}

export const stackFull = (needed: number, room: number): string =>
  `the stack would not fit the console: these calls may need ${needed} bytes, and the game's ` +
  `data leaves ${room}. Recurse less deeply, keep less data, or set a smaller \`gamebuino.pool\``;

export const endless = (count: number, unit: "steps" | "seconds"): string =>
  `the frame has not ended after ${count} ${unit}, so the console would hang. ` +
  "Buttons and the screen change only after `loop` returns";

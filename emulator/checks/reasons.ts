// What each fault says. `source` is the text that the fault underlines.

export const overflow = (value: number): string =>
  `${value} overflows a 32-bit integer. To wrap it, write \`(…) | 0\` or use Math.imul`;

export const inexact = (value: number): string =>
  `${value} is past 2^53, where JavaScript rounds. To multiply and wrap, use Math.imul`;

export const doesNotFit = (value: number, holder: string, min: number, max: number): string =>
  `${value} does not fit ${holder}, which holds ${min} to ${max}. ` +
  (max - min < 2 ** 16
    ? "Clamp or mask the value first"
    : `To wrap it, write \`(…) ${min < 0 ? "| 0" : ">>> 0"}\``);

export const badIndex = (index: number, length: number, what: string): string =>
  `index ${index} is out of range: the ${what}'s length is ${length}`;

export const badFill = (start: number, end: number, length: number): string =>
  `a fill from ${start} to ${end} is out of range: both must be from 0 to the array's length, ${length}`;

export const badView = (start: number, end: number, length: number): string =>
  `a subarray from ${start} to ${end} is out of range: they must be in order, from 0 to the array's length, ${length}`;

export const badCopy = (count: number, offset: number, length: number): string =>
  `setting ${count} elements at offset ${offset} is out of range: the array's length is ${length}`;

export const wideCharacter = (code: number): string =>
  `character ${code} cannot be taken out as a string, as only those up to 255 can. Use charCodeAt`;

export const zeroDivisor = (): string => "division by zero: the divisor is 0";

export const isNull = (source: string): string =>
  `\`${source}\` is null here. Test for null before using it`;

export const unset = (source: string): string =>
  `\`${source}\` is undefined here, since nothing has set it yet. Give it an initial value`;

export const tooEarly = (source: string): string =>
  `\`${source}\` is used before its declaration has run. Declare it earlier`;

export const noResult = (source: string): string =>
  `\`${source}\` ended without a result, which is undefined. Return a value on every path`;

export function ruledOut(source: string, value: unknown): string {
  const found = value !== null && typeof value === "object" ? "an object" : JSON.stringify(value);
  return `\`${source}\` has the type \`never\`, yet here it is ${found}. Handle that case`;
}

export const stackFull = (needed: number, room: number): string =>
  `the stack would not fit the console: these calls may need ${needed} bytes, and the game's ` +
  `data leaves ${room}. Recurse less deeply, or keep less data`;

export const endless = (count: number, unit: "steps" | "seconds"): string =>
  `the frame has not ended after ${count} ${unit}, so the console would hang. ` +
  "Buttons and the screen change only after `loop` returns";

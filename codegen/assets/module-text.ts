import type { Conversion, Data } from "./conversion.ts";

const NUMBERS_A_LINE = 12;
const POINTER_BYTES = 4;

/** The TypeScript of an asset. `fileName` names its constant, and so its table in the sketch. */
export function moduleText(
  fileName: string,
  { value, itemTypes }: Conversion,
  names: string[],
): string {
  const name = fileName.replace(/[^A-Za-z0-9]+/g, "_").replace(/^(?![A-Za-z])_?/, "file_");
  if (ArrayBuffer.isView(value)) {
    const element = `u${8 * value.BYTES_PER_ELEMENT}`;
    const digits = 2 * value.BYTES_PER_ELEMENT;
    const numbers = Array.from(value, (each) => `0x${each.toString(16).padStart(digits, "0")}`);
    return `import type { ${element} } from "gamebuino-ts";
const ${name}: readonly ${element}[] = ${listOf(numbers)};
export default ${name};\n`;
  }
  const annotation = typeof value === "object" ? "" : `: ${typeof value}`;
  const keys = [...new Set(names)].filter(
    (key) => isRecord(value) && Object.hasOwn(value, key) && isName(key) && key !== "default",
  );
  const exports = keys.map(
    (key) => `const ${name}_${key} = ${name}.${key};\nexport { ${name}_${key} as ${key} };\n`,
  );
  return `const ${name}${annotation} = ${literalOf(value, itemTypes)};\nexport default ${name};\n${exports.join("")}`;
}

const isName = (key: string): boolean => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(key);

export const isRecord = (value: unknown): value is Record<string, Data> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isNumber = (value: Data): value is number => typeof value === "number";

function listOf(items: string[], aLine = NUMBERS_A_LINE): string {
  if (items.length <= aLine) return `[${items.join(", ")}]`;
  let text = "[";
  for (let at = 0; at < items.length; at += aLine)
    text += `\n${items.slice(at, at + aLine).join(", ")},`;
  return `${text}\n]`;
}

function literalOf(value: Data, itemTypes: Conversion["itemTypes"], key = ""): string {
  if (Array.isArray(value)) {
    if (value.length === 0 && itemTypes?.has(key)) return `[] as ${itemTypes.get(key)}[]`;
    const items = value.map((item) => literalOf(item, itemTypes));
    return listOf(items, value.every(isNumber) ? 2 * NUMBERS_A_LINE : 1);
  }
  if (!isRecord(value)) return Object.is(value, -0) ? "-0" : JSON.stringify(value);
  const fields = Object.entries(value).map(
    ([key, field]) =>
      `${isName(key) ? key : JSON.stringify(key)}: ${literalOf(field, itemTypes, key)}`,
  );
  return `{ ${fields.join(", ")} }`;
}

/** The bytes that a value takes in flash: exact for a table, and about right for data. */
export function flashOf(value: Conversion["value"]): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value === "string") return POINTER_BYTES + Buffer.byteLength(value) + 1;
  if (typeof value === "number") return Number.isInteger(value) ? 4 : 8;
  if (typeof value === "boolean") return 1;
  if (value === null) return POINTER_BYTES;
  if (Array.isArray(value) && value.every(isNumber)) return value.length * widthOf(value);
  return Object.values(value).reduce((sum: number, each) => sum + flashOf(each), 0);
}

function widthOf(numbers: number[]): number {
  if (!numbers.every(Number.isInteger)) return 8;
  const fits = (bits: number): boolean =>
    numbers.every((each) => each >= 0 && each < 2 ** bits) ||
    numbers.every((each) => Math.abs(each + 0.5) < 2 ** (bits - 1));
  return fits(8) ? 1 : fits(16) ? 2 : 4;
}

import { decodeValidText } from "../../common/text.ts";
import { BadAsset, type Conversion, type Data } from "./conversion.ts";

const MAX_DEPTH = 30;

export function convertJson(file: Buffer): Conversion {
  const value = parseJson(
    file,
    "Correct it. JSON has no comments, and no comma after a last item.",
  );
  checkData(value, 0);
  return { value, summary: "data" };
}

export function parseJson(file: Buffer, remedy: string): Data {
  const text = decodeValidText(file);
  if (text === undefined || text.slice(0, 2).includes("\0"))
    throw new BadAsset("it is not UTF-8", "Save it as UTF-8 text.");
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message
      .replace(/ is not valid JSON$/, "")
      .replace(/(?: in JSON)? at position (\d+).*/, (_, position) => {
        const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
        return ` at line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
      });
    throw new BadAsset(`it is not valid JSON (${reason.replace(/\s+/g, " ")})`, remedy);
  }
}

/** Refuses what a literal would not mean as JSON does. */
export function checkData(value: Data, depth: number): void {
  if (typeof value === "number" && !Number.isFinite(value))
    throw new BadAsset("it has a number too large for JavaScript", "Use a smaller one.");
  if (typeof value !== "object" || value === null) return;
  if (depth === MAX_DEPTH)
    throw new BadAsset(`it is nested more than ${MAX_DEPTH} levels deep`, "Flatten it.");
  if (Object.hasOwn(value, "__proto__"))
    throw new BadAsset('it has a key "__proto__"', "Rename that key.");
  for (const each of Object.values(value)) checkData(each, depth + 1);
}

import { Refusal } from "../../common/user-error.ts";

const SHORTEST = 4;
const LONGEST = 36;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Why Arduino's tools or the console cannot take a name, as the end of a sentence about it. */
export function nameProblem(name: string): string | undefined {
  if (/[^\w.-]/.test(name)) {
    return 'may hold only unaccented letters, digits, "_", "-" and "."';
  }
  if (name.length < SHORTEST) return `needs at least ${SHORTEST} characters`;
  if (name.length > LONGEST) return `may have at most ${LONGEST} characters`;
  if (!/^\w/.test(name)) return 'must start with a letter, a digit or "_"';
  if (name.endsWith(".")) return "may not end in a dot";
  if (WINDOWS_DEVICE.test(name)) return "is the name of a device on Windows";
  return undefined;
}

/** The nearest name that the console can take: "café-noir" gives "CafeNoir". */
export function usableName(text: string): string {
  const unaccented = text.normalize("NFD").replace(/\p{M}/gu, "");
  const words = unaccented.match(/[A-Za-z0-9]+/g) ?? [];
  const capitalised = words.map((word) => word[0].toUpperCase() + word.slice(1));
  const name = capitalised.join("").slice(0, LONGEST);
  return nameProblem(name) ? `${name}Game` : name;
}

/** For a name of 5, 9, 13... characters, the library writes a zero into the byte after `gb`. */
export function safeName(name: string): string {
  return name.length % 4 === 1 ? `${name}GB` : name;
}

/** `remedy` is the start of a sentence that ends in a better name. */
export function requireUsableName(name: string, remedy: string): void {
  const problem = nameProblem(name);
  if (!problem) return;
  throw new Refusal(
    `The console cannot take the name "${name}": it ${problem}. ` +
      `${remedy} a name such as ${usableName(name)}.`,
  );
}

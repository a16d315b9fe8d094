import { PatternError, quoted } from "../pattern-error.ts";
import { isComment, type Line } from "./format.ts";

const FORMAT_LIST =
  "Use RLE, plaintext, Life 1.05 or 1.06, Macrocell, MCell, dblife or an apgcode.";

/** These may hold a pattern's text, but not in a way that can be trusted to be whole. */
const OTHER_FILES: [RegExp, string][] = [
  [/^PK\p{Cc}{2}/u, "a zip archive. Unpack it first."],
  [/^\{\\rtf/, "rich text. Save it as plain text."],
  [
    /^(local \w+ = golly\(\)|import golly|from g(olly|life)\b.* import )/m,
    "a Golly script. Run it in Golly, and save the result as RLE.",
  ],
  [/^[^!\0]{0,200}\0/, `binary data. ${FORMAT_LIST}`],
];

function notPattern(rest: string): PatternError {
  return new PatternError("not-a-pattern", `This is not a pattern ${rest}`);
}

export function refuseOtherFiles(text: string): void {
  const found = OTHER_FILES.find(([mark]) => mark.test(text));
  if (found) throw notPattern(`but ${found[1]}`);
}

export function isWebPage(text: string): boolean {
  return /^<(!doctype|html|head|body|\?xml)/i.test(text.trimStart());
}

export function isAddress(text: string): boolean {
  return /^(https?:\/\/|www\.|catagolue\.\w+\.\w+\/)\S+$/i.test(text);
}

export function whyUnreadable(text: string, lines: Line[]): PatternError {
  const filled = lines.filter((line) => line.text !== "");
  if (filled.length === 0) return new PatternError("empty", `The file is empty. ${FORMAT_LIST}`);
  if (isWebPage(text))
    return notPattern("but a web page. Download the raw file, or copy the pattern's text.");
  if (filled.length === 1 && isAddress(filled[0].text)) {
    return notPattern(
      "but an address, and nothing is ever downloaded. Only a Catagolue address with an xs, xp or xq code holds its cells: save any other pattern as a file.",
    );
  }
  if (filled.every(isComment))
    return new PatternError("empty", `The file is empty but for comments. ${FORMAT_LIST}`);
  return notPattern(`in a known format: it starts with ${quoted(filled[0].text)}. ${FORMAT_LIST}`);
}

import { isComment, type Line } from "./format.ts";
import type { RleParts } from "./rle-header.ts";
import { DRAWN_ROW } from "./several.ts";

const ROW_END = /[boA]\d*\$/i;
const ONLY_RUNS = /^(?:[\d\s$bo]+|[\d\s$BO]+|[\d\s$.A]+)(?:!|$)/;
/** The first line of a body, with a slip of the hand in it. */
const MISTYPED_RUNS = /^(?=.*\d[bo])[\dbo]*[^\s\dbo][\dbo]*$/;

/** Prose is made of letters and digits too, so without a header only the usual ones count. */
function holdsRuns(line: Line): boolean {
  const { text } = line;
  if (isComment(line) || DRAWN_ROW.test(text)) return false;
  return ROW_END.test(text) || (ONLY_RUNS.test(text) && /^[^!]*[boA$]/i.test(text));
}

/** Finds a body that was pasted without its header. */
export function splitAtBody(lines: Line[]): RleParts | undefined {
  let index = lines.findIndex(holdsRuns);
  if (index < 0) return undefined;
  if (index > 0 && MISTYPED_RUNS.test(lines[index - 1].text.slice(0, 200))) index--;
  const { text, number } = lines[index];
  const body = [{ text: withoutLeadingProse(text), number }, ...lines.slice(index + 1)];
  // Rows such as ooo, or 3O among drawn ones, are no proof: it takes a mark that only RLE has.
  const mayBeDrawing = /^[.o]+$/.test(text) || lines.some((line) => /^\.+O[.O]*$/.test(line.text));
  const mark = mayBeDrawing ? ROW_END : /[$!]|\d[bo]/i;
  const isRle = body.some((line) => holdsRuns(line) && mark.test(line.text));
  return isRle ? { above: lines.slice(0, index), body } : undefined;
}

function withoutLeadingProse(text: string): string {
  const words = [...text.slice(0, 1000).matchAll(/\S+/g)];
  // "A" starts a sentence, and a number within one is no count.
  const startsRuns = (word: string, place: number): boolean =>
    ONLY_RUNS.test(word) && word !== "A" && (place === 0 || /[boA]/i.test(word));
  const first = words.find(([word], place) => word.includes("$") || startsRuns(word, place));
  if (!first) return text;
  // No blank follows a quotation mark or a bracket, nor a sentence in Chinese or Japanese.
  const [prose = ""] = /^[^$]*[:=("'[\P{ASCII}]/u.exec(first[0]) ?? [];
  return text.slice(first.index + (/^[\dbo]{2}/.test(prose) ? 0 : prose.length));
}

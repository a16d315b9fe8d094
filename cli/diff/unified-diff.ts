import { structuredPatch, type StructuredPatchHunk } from "diff";
import type { DefinitionRange } from "../../common/sketch.ts";

export interface Side {
  label: string;
  text: string;
}

const STYLES = { bold: 1, red: 31, green: 32, cyan: 36 };
const LINE_STYLES: Record<string, keyof typeof STYLES> = { "-": "red", "+": "green" };

/** What `diff -u -p` would print, but naming the first definition that each hunk changes. */
export function unifiedDiff(
  before: Side,
  after: Side,
  definitions: DefinitionRange[],
  isColoured: boolean,
): string {
  const styled = (style: keyof typeof STYLES | undefined, text: string): string =>
    isColoured && style ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  const { hunks } = structuredPatch("", "", before.text, after.text, "", "", { context: 3 });
  const lines = after.text.split("\n");
  const blocks = definitions.filter(({ first, last }) => last > first);
  const printed = [styled("bold", `--- ${before.label}`), styled("bold", `+++ ${after.label}`)];
  for (const hunk of hunks) {
    const changed = firstChanged(hunk, blocks);
    const place = changed ? openingLine(changed, lines) : "";
    printed.push(`${styled("cyan", hunkRanges(hunk))} ${place}`.trimEnd());
    for (const line of hunk.lines) printed.push(styled(LINE_STYLES[line[0]], line));
  }
  return printed.join("\n");
}

function hunkRanges({ oldStart, oldLines, newStart, newLines }: StructuredPatchHunk): string {
  // An empty range is named by the line before it.
  const range = (start: number, count: number): string => `${count ? start : start - 1},${count}`;
  return `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`;
}

/** `definitions` are those of the new side, where a removed line lies between two others. */
function firstChanged(
  hunk: StructuredPatchHunk,
  definitions: DefinitionRange[],
): DefinitionRange | undefined {
  let line = hunk.newStart;
  for (const [sign] of hunk.lines) {
    if (sign === "+" || sign === "-") {
      const place = sign === "+" ? line : line - 0.5;
      const found = definitions.find(({ first, last }) => first <= place && place <= last);
      if (found) return found;
    }
    if (sign === " " || sign === "+") line++;
  }
  return undefined;
}

/** Attributes may stand on a line above the one with the name. */
function openingLine({ name, first, last }: DefinitionRange, lines: string[]): string {
  const own = lines.slice(first - 1, last).filter((text) => !/^__attribute__.*\)\)$/.test(text));
  return own[0]?.replace(/\s*(=\s*)?\{$/, "") ?? name;
}

import { structuredPatch, type StructuredPatchHunk } from "diff";

export interface Side {
  label: string;
  sketch: string;
}

const STYLES = { bold: 1, red: 31, green: 32, cyan: 36 };
const LINE_STYLES: Record<string, keyof typeof STYLES> = { "-": "red", "+": "green" };

/** What `diff -u -p` would print, but naming the first function that each hunk changes. */
export function unifiedDiff(before: Side, after: Side, isColoured: boolean): string {
  const styled = (style: keyof typeof STYLES | undefined, text: string): string =>
    isColoured && style ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  const { hunks } = structuredPatch("", "", before.sketch, after.sketch, "", "", { context: 3 });
  const [oldLines, newLines] = [before.sketch.split("\n"), after.sketch.split("\n")];
  const printed = [styled("bold", `--- ${before.label}`), styled("bold", `+++ ${after.label}`)];
  for (const hunk of hunks) {
    const place = firstDefinition(hunk, oldLines, newLines);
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

function firstDefinition(
  hunk: StructuredPatchHunk,
  oldLines: string[],
  newLines: string[],
): string {
  let [oldIndex, newIndex] = [hunk.oldStart - 1, hunk.newStart - 1];
  for (const [sign] of hunk.lines) {
    if (sign === "-" || sign === "+") {
      const place =
        sign === "-" ? definitionAround(oldLines, oldIndex) : definitionAround(newLines, newIndex);
      if (place) return place;
    }
    if (sign === " " || sign === "-") oldIndex++;
    if (sign === " " || sign === "+") newIndex++;
  }
  return "";
}

const CONTROL = /^(if|else|for|while|do|switch|case|default|return)\b/;
const FUNCTION = /^[^=]*?\w\(/;

/** Walks out by indentation, to the function around a line, or else to its table or struct. */
function definitionAround(lines: string[], index: number): string {
  const indentOf = (line: string): number => line.search(/\S/);
  const openers: string[] = [];
  let indent = Infinity;
  for (let at = index; at >= 0 && indent > 0; at--) {
    const text = lines[at].trim();
    // These lines say nothing of their block, but what opened it may stand at the same depth.
    const isSilent = text === "" || /^[)\]}#]|^\/[/*]|^\*|^\w+:$/.test(text);
    if (text.startsWith("}") && at < index && indentOf(lines[at]) === 0) break;
    if (isSilent || indentOf(lines[at]) >= indent) continue;
    indent = indentOf(lines[at]);
    if (/[{(,]$/.test(text) && !text.startsWith("namespace")) openers.unshift(text);
  }
  const found = openers.find((text) => FUNCTION.test(text) && !CONTROL.test(text)) ?? openers[0];
  return found?.replace(/\s*(=\s*)?\{$/, "") ?? "";
}

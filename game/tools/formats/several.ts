// A post, or files joined into one, may hold several patterns.

import { isComment, isContent, type Line } from "./format.ts";
import { startsHeader } from "./rle-header.ts";

const SIGNATURE = /^(#Life\s*1\.0|\[M2\]|#MCell)/i;
const NAME_NOTE = /^!\s*name\s*:/i;
export const DRAWN_ROW = /^[.O*]+$/;

/** Runs that no sentence or price would be taken for. */
function holdsSureRuns(line: Line): boolean {
  return (
    !isComment(line) &&
    /[oA]\d*\$[\d.$b]{0,40}[oA]|^(?=[\dbo]+!$).*\do/.test(line.text.slice(0, 1000))
  );
}

/** Whether the lines around the pattern that was read hold another. */
export function holdsPattern(lines: Line[]): boolean {
  return lines.some(({ text }, index) => {
    if (holdsSureRuns(lines[index])) return true;
    if (!DRAWN_ROW.test(text) || !/[O*]/.test(text)) return false;
    // A line of stars alone is an ornament.
    const above = lines[index - 1]?.text ?? "";
    return NAME_NOTE.test(above) || (DRAWN_ROW.test(above) && /[.O]/.test(above + text));
  });
}

/** The lines before a second pattern starts with its header, name or signature, or else all of them. */
export function firstPattern(lines: Line[]): Line[] {
  let [hasStarted, hasCells] = [false, false];
  for (const [index, line] of lines.entries()) {
    const isStart = SIGNATURE.test(line.text) || NAME_NOTE.test(line.text) || startsHeader(line);
    if (isStart && hasCells) {
      const isLastRemark = line.text.startsWith("!") && !lines.slice(index).some(isContent);
      return isLastRemark ? lines : lines.slice(0, index);
    }
    hasCells ||=
      holdsSureRuns(line) ||
      (hasStarted && !isStart && isContent(line) && !line.text.includes("=")) ||
      (hasStarted && line.text.startsWith("#L "));
    hasStarted ||= isStart;
  }
  return lines;
}

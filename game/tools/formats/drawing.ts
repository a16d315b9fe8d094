// Finds rows of cells among titles, comments and prose. A line that may be a row with a mistake in
// it stays in the drawing, where it is refused: dropping it would lose cells in silence.

import { quoted, syntaxError } from "../pattern-error.ts";
import { isComment, type Line } from "./format.ts";

export const ROW = /^[.Oo*]*$/;
const LIVE_ROW = /^[\d.]*[Oo*xX][\d.Oo*xX]*$/;

export interface Drawing {
  /** With the empty lines among them. */
  rows: Line[];
  /** A comment that stands between two of the rows. */
  interruption?: Line;
  /** All the lines up to where another drawing starts. */
  own: Line[];
}

export function requireRow(line: Line, shape = ROW): string {
  if (shape.test(line.text)) return line.text;
  throw syntaxError(
    line,
    `${quoted(line.text)} is not a row of cells. Use . for dead, and O or * for alive.`,
  );
}

/** Lines are judged by their start, which bounds the time that a huge one takes. */
const startOf = (line?: Line): string => line?.text.slice(0, 200) ?? "";

function isProse(line?: Line): boolean {
  const text = startOf(line);
  const isWord = /^\p{Lu}\p{Ll}{2,}\.{0,3}$/u.test(text) && /[^ox.]/i.test(text);
  if (isWord || /^[-=_~]{3,}$|^\d+x\d+$/.test(text)) return true;
  const cells = text.replace(/[^.Oo*0xX]/g, "").length;
  if (/^[.O*]{2}|^[\d.O*]+$/.test(text) || 2 * cells >= text.length) return false;
  return /[a-np-wyz].*[a-z]|[a-z].*[a-np-wyz]|^\d|^[-=]{3,}\s|(?!\p{ASCII})\p{L}/iu.test(text);
}

/** Whether a line that no row stands above is no row either. */
function isTitle(line: Line, above?: Line, below?: Line): boolean {
  const text = startOf(line);
  if (ROW.test(text)) return false;
  // The last word of a paragraph, above a drawing that is set in.
  if (isProse(above) && text.endsWith(".") && line.indent !== below?.indent) return true;
  const linesUp = ROW.test(startOf(below)) && line.text.length === below?.text.length;
  if (linesUp && /^\S*[.*]\S*$/.test(text)) return false;
  return isProse(line) || (!linesUp && /^[1-9]\d?$/.test(text));
}

export function findDrawing(lines: Line[]): Drawing {
  // A row may be drawn with #, but a # alone is as a rule an empty comment.
  const drawsWithHash = lines.some((line) => /^(?=.*#)(?=.*\.)[#.]+$/.test(startOf(line)));
  const hashRow = drawsWithHash ? /^#(?!O$)[#.O*]*$/ : /^#(?!O$)[#.O*]+$/;
  const isRemark = (line: Line): boolean => isComment(line) && !hashRow.test(line.text);
  const mayBeRow = (line?: Line): boolean =>
    line !== undefined && line.text !== "" && !isRemark(line) && !isProse(line);

  const endsDrawing = (line: Line, above: Line, below?: Line): boolean => {
    if (isRemark(line)) return above.text === "" || /^(!\s*name\s*:|#N)/i.test(line.text);
    if (!isProse(line)) return false;
    if (above.text === "" || line.text.endsWith(":")) return true;
    const isAmongRows = mayBeRow(below) && line.indent === above.indent;
    return /\s/.test(line.text) && !isAmongRows;
  };

  const first = lines.findIndex(
    (line, at) =>
      line.text !== "" && !isRemark(line) && !isTitle(line, lines[at - 1], lines[at + 1]),
  );
  const drawing: Drawing = { rows: [], own: lines };
  let remark: Line | undefined;
  for (let at = first; first >= 0 && at < lines.length; at++) {
    const line = lines[at];
    if (at > first && endsDrawing(line, lines[at - 1], lines[at + 1])) {
      const hasMore = lines
        .slice(at)
        .some((each) => mayBeRow(each) && LIVE_ROW.test(startOf(each)));
      return hasMore ? { ...drawing, own: lines.slice(0, at) } : drawing;
    }
    if (isRemark(line)) remark ??= line;
    else {
      drawing.rows.push(line);
      if (line.text !== "") drawing.interruption = remark;
    }
  }
  return drawing;
}

// Finds rows of cells among titles, comments and prose. A line that may be a row with a mistake in
// it stays in the drawing, where it is refused: dropping it would lose cells in silence.

import { quoted, syntaxError } from "../pattern-error.ts";
import { isComment, type Line } from "./format.ts";

export const ROW = /^[.Oo*]*$/;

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

/** A row may be drawn with #. */
function isRemark(line: Line): boolean {
  return isComment(line) && !/^#(?!O$)[#.O*]*$/.test(line.text);
}

function isProse({ text }: Line): boolean {
  const start = text.slice(0, 200);
  const cells = start.replace(/[^.Oo*0xX]/g, "").length;
  const isWord = /^\p{Lu}\p{Ll}{2,}\.{0,3}$/u.test(start) && /[^ox.]/i.test(start);
  if (isWord || /^[-=_~]{4,}$/.test(start)) return true;
  if (/^[.O*]{2}|^[\d.O*]+$/.test(start) || 2 * cells >= start.length) return false;
  return /[a-np-wyz].*[a-z]|[a-z].*[a-np-wyz]|^\d|^[-=]{3,}\s|(?!\p{ASCII})\p{L}/iu.test(start);
}

/** A single word that is as long as the row below it, and has a cell in it, is a row too. */
function isTitle(line: Line, below?: Line): boolean {
  const isLikeRow =
    line.text.length === below?.text.length && /^\S*[.*]\S*$|^[-_]+$/.test(line.text.slice(0, 200));
  const isBareNumber = /^[1-9]\d?$/.test(line.text) && line.text.length !== below?.text.length;
  return (isProse(line) && !isLikeRow) || isBareNumber;
}

export function findDrawing(lines: Line[]): Drawing {
  const mayBeRow = (line?: Line): boolean =>
    line !== undefined && line.text !== "" && !isRemark(line) && !isProse(line);
  const first = lines.findIndex(
    (line, index) => line.text !== "" && !isRemark(line) && !isTitle(line, lines[index + 1]),
  );
  const drawing: Drawing = { rows: [], own: lines };
  let remark: Line | undefined;
  for (let index = first; first >= 0 && index < lines.length; index++) {
    const [above, line, below] = [lines[index - 1], lines[index], lines[index + 1]];
    const isAmongRows =
      mayBeRow(above) &&
      mayBeRow(below) &&
      line.indent === above.indent &&
      !line.text.endsWith(":");
    const endsDrawing = isRemark(line)
      ? /^(!\s*name\s*:|#N)/i.test(line.text) || above.text === ""
      : index > first &&
        isProse(line) &&
        !isAmongRows &&
        (above.text === "" || /\s|:$/.test(line.text));
    if (endsDrawing) {
      const hasMore = lines
        .slice(index)
        .some(
          (each) =>
            mayBeRow(each) && /^[\d.Oo*xX]*[Oo*xX][\d.Oo*xX]*$/.test(each.text.slice(0, 200)),
        );
      return hasMore ? { ...drawing, own: lines.slice(0, index) } : drawing;
    }
    if (isRemark(line)) remark ??= line;
    else {
      drawing.rows.push(line);
      if (line.text !== "") drawing.interruption = remark;
    }
  }
  return drawing;
}

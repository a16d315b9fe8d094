import { isComment, type Line } from "./format.ts";
import { fileTooLarge, MAX_LINES } from "./limits.ts";

const DOS_END_OF_FILE = "\x1A";
const ESCAPE = "\x1B";
const TERMINAL_COLOR = new RegExp(`${ESCAPE}\\[[\\d;]{0,40}[mK]`, "g");

/** Splits text, and drops what mail, chat, terminals and web pages add to its lines. */
export function splitLines(text: string): Line[] {
  const lines = text
    .replace(/[\u200B\u2060\uFEFF\u00AD]/g, "")
    .replaceAll(DOS_END_OF_FILE, "")
    .replace(TERMINAL_COLOR, "")
    .split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw fileTooLarge(`${MAX_LINES} lines`);
  return lines.map((line, index) => ({
    text: line.replace(/^[\s>]+/, "").trimEnd(),
    number: index + 1,
    indent: line.search(/[^\s>]/),
  }));
}

const OPENER = new RegExp(
  [
    /\[code(?:=[^\]]{0,40})?\]/,
    /<(?:pre|code)\b[^>]{0,200}>(?:<code\b[^>]{0,200}>)?/,
    /^~{3,}|`{3,}/,
    /`(?=x ?=|[\d.$boA]{1,80}[$!])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);
const CLOSER = /\[\/code\]|<\/(?:pre|code)>|^~{3,}|`+/i;
const LANGUAGE = /^[a-z][\w.+-]*$/i;

/** The contents of each Markdown fence, forum `[code]` and HTML `<pre>`. */
export function codeBlocks(lines: Line[]): Line[][] {
  const blocks: Line[][] = [];
  let open: Line[] | undefined;
  for (const line of lines) {
    let text = line.text;
    if (!open) {
      // Markup inside a comment is part of a name or a remark.
      const opener = isComment(line) ? null : OPENER.exec(text);
      if (!opener) continue;
      blocks.push((open = []));
      text = text.slice(opener.index + opener[0].length).trim();
      if (/^[`~]{3}/.test(opener[0]) && LANGUAGE.test(text)) continue;
    }
    const end = closerIn({ ...line, text });
    open.push({ ...line, text: text.slice(0, end).trim() });
    if (end !== undefined) open = undefined;
  }
  return blocks;
}

function closerIn(line: Line): number | undefined {
  const closer = CLOSER.exec(line.text);
  if (!closer) return undefined;
  const before = line.text.slice(0, closer.index).trim();
  const followsPattern = before === "!" || before.endsWith("]]");
  return isComment(line) && !followsPattern ? undefined : closer.index;
}

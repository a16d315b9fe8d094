import { ts } from "ts-morph";
import type { Placing, Trivia } from "../ir/trivia.ts";

/** Tags that speak to the compiler, and become attributes. */
const DIRECTIVES = /(^|\s)@(hot|inline)\b/g;
const FOR_TOOLS = /^\s*(prettier-ignore|eslint-(disable|enable))\b/;

function linesOf(text: string, { pos, end, kind }: ts.CommentRange): string[] {
  if (FOR_TOOLS.test(text.slice(pos + 2, end))) return [];
  if (kind === ts.SyntaxKind.SingleLineCommentTrivia) return [text.slice(pos + 2, end)];
  const lines = text
    .slice(pos + 2, end - 2)
    .split("\n")
    .map((line) => line.replace(/^\s*\*?/, ""))
    .filter((line) => line.trim() === "" || line.replace(DIRECTIVES, "").trim() !== "")
    .map((line) => line.replace(DIRECTIVES, "").trimEnd())
    .map((line) => (line === "" || line.startsWith(" ") ? line : ` ${line}`));
  while (lines[0] === "") lines.shift();
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

const BLANK_LINE = /\n[ \t]*\n/;

/** The comments and blank lines between a position and the next token. */
export function triviaAt(file: ts.SourceFile, position: number): Trivia[] {
  const { text } = file;
  const trivia: Trivia[] = [];
  let from = ts.getTrailingCommentRanges(text, position)?.at(-1)?.end ?? position;
  for (const range of ts.getLeadingCommentRanges(text, position) ?? []) {
    if (BLANK_LINE.test(text.slice(from, range.pos))) trivia.push({ kind: "blank" });
    const lines = linesOf(text, range);
    if (lines.length > 0) trivia.push({ kind: "comment", lines, trailing: false });
    from = range.end;
  }
  const space = /\s*/y;
  space.lastIndex = from;
  if (BLANK_LINE.test(space.exec(text)![0])) trivia.push({ kind: "blank" });
  return trivia;
}

export function triviaBefore(node: ts.Node): Trivia[] {
  return triviaAt(node.getSourceFile(), node.pos);
}

/** The comment that ends the line at a position. */
export function commentAt(file: ts.SourceFile, position: number): Trivia | undefined {
  const ranges = ts.getTrailingCommentRanges(file.text, position) ?? [];
  const lines = ranges.flatMap((range) => linesOf(file.text, range));
  return lines.length > 0 ? { kind: "comment", lines, trailing: true } : undefined;
}

/** The comment after a node and its comma. */
export function commentAfter(node: ts.Node): Trivia | undefined {
  const file = node.getSourceFile();
  return commentAt(file, file.text[node.end] === "," ? node.end + 1 : node.end);
}

/** The rows of a list that takes several lines, and their comments. */
export function placingsOf(nodes: readonly ts.Node[]): Placing[] | undefined {
  const file = nodes[0]?.getSourceFile();
  if (!file?.text.slice(nodes[0].pos, nodes.at(-1)!.end).includes("\n")) return undefined;
  const startsLine = nodes.map((node) =>
    file.text.slice(node.pos, node.getStart(file)).includes("\n"),
  );
  if (!startsLine.includes(true)) return undefined;
  return nodes.map((node, at) => ({
    before: startsLine[at] ? triviaBefore(node) : [],
    after: commentAfter(node),
    startsLine: startsLine[at],
  }));
}

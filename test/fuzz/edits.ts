// The ways to make a program shorter.
import { ts } from "ts-morph";

export interface Edit {
  start: number;
  end: number;
  text: string;
}

const SIMPLEST = ["0", "true", '""'];

/** What may stand in a node's place: the nearest nodes inside it of the same sort. */
function nearest(node: ts.Node, isWanted: (node: ts.Node) => boolean): ts.Node[] {
  const found: ts.Node[] = [];
  node.forEachChild(
    (child) => void found.push(...(isWanted(child) ? [child] : nearest(child, isWanted))),
  );
  return found;
}

const isValue = (node: ts.Node): boolean =>
  ts.isExpression(node) &&
  !ts.isTypeNode(node.parent) &&
  (node.parent as ts.NamedDeclaration).name !== node;

/**
 * The largest first. `keepsGuards` leaves out those that change a value, which could turn a false
 * fault into a true one.
 */
export function editsOf(program: string, keepsGuards: boolean): Edit[] {
  const file = ts.createSourceFile("program.ts", program, ts.ScriptTarget.Latest, true);
  const edits: Edit[] = [];
  const visit = (node: ts.Node): void => {
    const { end } = node;
    // The mark of a risk is a comment before it, and must go where it goes.
    const startOf = (each: ts.Node) =>
      each.pos + /^(\s|\/\/.*)*/.exec(program.slice(each.pos, each.end))![0].length;
    const start = startOf(node);
    const offer = (text: string, until = end) =>
      text.length < until - start && edits.push({ start, end: until, text });
    const textOf = (each: ts.Node) => program.slice(startOf(each), each.end);
    const { parent } = node;
    if (
      ts.isStatement(node) ||
      ts.isClassElement(node) ||
      ts.isTypeElement(node) ||
      ts.isCaseOrDefaultClause(node)
    ) {
      offer("");
      if (!keepsGuards || ts.isBlock(node)) {
        for (const inner of nearest(node, ts.isStatement)) offer(textOf(inner));
        if (ts.isBlock(node)) offer(node.statements.map(textOf).join("\n"));
      }
    }
    const isListed =
      ts.isParameter(node) ||
      ts.isObjectLiteralElement(node) ||
      (ts.isArrayLiteralExpression(parent) && !keepsGuards) ||
      (parent as ts.CallExpression).arguments?.includes(node as ts.Expression);
    if (isListed) offer("", end + /^,? ?/.exec(program.slice(end, end + 2))![0].length);
    if (isValue(node) && !ts.isExpressionStatement(parent))
      for (const text of keepsGuards ? ["1"] : SIMPLEST) offer(text);
    if (isValue(node) && !keepsGuards)
      for (const inner of nearest(node, isValue)) offer(textOf(inner));
    node.forEachChild(visit);
  };
  file.forEachChild(visit);
  const saving = ({ start, end, text }: Edit) => end - start - text.length;
  return edits.sort((a, b) => saving(b) - saving(a));
}

export const overlaps = (a: Edit, b: Edit): boolean => a.start < b.end && b.start < a.end;

export function applied(program: string, edits: Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), program)
    .replace(/\n\s*\n/g, "\n");
}

import { ts } from "ts-morph";
import type { Writer } from "./writer.ts";

// Two things that esbuild, which takes the types out, gets wrong.

/** It can continue only the last of a loop's labels. */
export function writeJump(node: ts.BreakOrContinueStatement, label: ts.Identifier): string {
  let labelled = ts.findAncestor(
    node,
    (each): each is ts.LabeledStatement =>
      ts.isLabeledStatement(each) && each.label.text === label.text,
  )!;
  while (ts.isLabeledStatement(labelled.statement)) labelled = labelled.statement;
  return `${ts.isBreakStatement(node) ? "break" : "continue"} ${labelled.label.text};`;
}

export function functionsIn({ clauses }: ts.CaseBlock): ts.FunctionDeclaration[] {
  return clauses.flatMap(({ statements }) => statements.filter(ts.isFunctionDeclaration));
}

/**
 * It makes a clause's function only when that clause runs. So the functions are made in the test of
 * an extra first clause, which matches nothing. `clauses` is the text of the others, in braces.
 */
export function writeSwitch(writer: Writer, node: ts.SwitchStatement, clauses: string): string {
  const functions = functionsIn(node.caseBlock).filter(({ body }) => body);
  const names = functions.map(({ name }) => name!.text);
  const made = functions.map((each, at) => `${names[at]} = ${writer.plain(each)}`);
  const test = writer.plan.inOrder(...made, "NaN");
  const subject = writer.plan.local();
  const start = `${subject} = (${writer.render(node.expression)});`;
  return `{ ${start} { let ${names.join(", ")}; switch (${subject}) { case ${test}: ${clauses.slice(1)} } }`;
}

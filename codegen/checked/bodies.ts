import { ts } from "ts-morph";
import { extendsClause } from "../source/syntax.ts";
import { declarators } from "./patterns.ts";
import type { Plan } from "./plan.ts";
import { lineBreaksIn, type Writer } from "./writer.ts";

// What surrounds the code of a module, a function or a turn of a loop. Each function notes in a
// variable which statement it is at, so that what JavaScript itself throws gets a line too.

export const statementVariable = ({ marker }: Plan): string => `${marker}at`;

export function catchClause(plan: Plan): string {
  const error = `${plan.marker}error`;
  return `catch (${error}) { throw ${plan.call("blame", statementVariable(plan), error)}; }`;
}

/** What comes before one of a list of statements. */
export function markOf({ plan }: Writer, node: ts.Node): string {
  const isIdle =
    ts.isDeclarationStatement(node) || ts.isBlock(node) || ts.isBreakOrContinueStatement(node);
  return isIdle && !ts.isClassDeclaration(node) && !ts.isExportAssignment(node)
    ? ""
    : `${statementVariable(plan)} = ${plan.siteOf(node)}; `;
}

const declared = (locals: readonly string[]): string =>
  locals.length > 0 ? `var ${locals.join(", ")}; ` : "";

export function writeModule({ plan, file, render }: Writer, statements: () => string): string {
  const bytes = plan.frames.get(file)?.bytes ?? 0;
  const { text, locals } = plan.withLocals(() => plan.bodies.apply(file, statements(), render));
  return `${declared(locals)}${plan.check("enter", file, bytes)}; ${text} ${plan.call("leave", bytes)}`;
}

/** A field's initialiser may run again before it ends, so it cannot share the module's variables. */
export function writeField({ plan, render }: Writer, value: ts.Node): string {
  const { text, locals } = plan.withLocals(() => render(value));
  return locals.length > 0 ? `(() => { ${declared(locals)}return ${text}; })()` : text;
}

function nameOfParameter(writer: Writer, node: ts.ParameterDeclaration): string {
  const { name, parent } = node;
  const position = parent.parameters.indexOf(node);
  return ts.isIdentifier(name) ? name.text : `${writer.plan.marker}parameter${position}`;
}

/** Its default and its pattern move into the body, where they count against the stack. */
export function writeParameter(writer: Writer, node: ts.ParameterDeclaration): string {
  const modifiers = node.modifiers?.map((each) => `${each.getText(writer.file)} `).join("") ?? "";
  return `${modifiers}${node.dotDotDotToken ? "..." : ""}${nameOfParameter(writer, node)}`;
}

function bindParameter(writer: Writer, node: ts.ParameterDeclaration): string {
  const { initializer, name, parent } = node;
  const given = nameOfParameter(writer, node);
  const whole = initializer
    ? `${given} === void 0 ? ${writer.render(initializer)} : ${given}`
    : given;
  const value = writer.wrapped(node, initializer ? writer.plan.call("first", whole) : whole);
  if (!ts.isIdentifier(name)) return `let ${declarators(writer, name, value)};`;
  if (value === given) return "";
  // A subclass sets such a property after `super`. Any other class has set it by now.
  const isSet =
    ts.isParameterPropertyDeclaration(node, parent) && !extendsClause(node.parent.parent);
  return `${isSet ? `this.${given} = ` : ""}${given} = ${value};`;
}

/** Gives the stack back. A `finally` could do that in one place, but slows small functions down. */
export function writeReturn(writer: Writer, fn: ts.Node, value: ts.Node | undefined): string {
  const { plan, render } = writer;
  const result = value ? [`(${render(value)})`] : [];
  return `return ${plan.call("leave", plan.frames.get(fn)?.bytes ?? 0, ...result)};`;
}

export function writeBody(writer: Writer, fn: ts.FunctionLikeDeclaration): string {
  const { plan, render } = writer;
  const { bytes = 0, mustReturn = false } = plan.frames.get(fn) ?? {};
  const name = ts.getNameOfDeclaration(fn) ?? fn;
  const { text, locals } = plan.withLocals(() => {
    const prologue = fn.parameters.map((each) => bindParameter(writer, each)).join(" ");
    const end = mustReturn ? plan.check("noResult", name) : plan.call("leave", bytes);
    const body = ts.isBlock(fn.body!)
      ? `${render(fn.body)} ${end};`
      : writeReturn(writer, fn, fn.body);
    return plan.bodies.apply(fn, `${prologue} ${body}`, render);
  });
  const variables = declared([`${statementVariable(plan)} = ${plan.siteOf(name)}`, ...locals]);
  return `{ ${variables}${plan.check("enter", name, bytes)}; try { ${text} } ${catchClause(plan)} }`;
}

/** The body of a loop. `binding` declares its variables. */
export function writeTurn(writer: Writer, loop: ts.IterationStatement, binding: string): string {
  const { plan, render } = writer;
  const turn = plan.bodies.apply(loop, `${binding}${render(loop.statement)}`, render);
  return `{ ${plan.check("step", loop)}; ${turn} }`;
}

export function writeForEach(writer: Writer, loop: ts.ForInOrOfStatement): string {
  const { plan, file } = writer;
  const { initializer, expression, statement } = loop;
  const [declaration] = (initializer as ts.VariableDeclarationList).declarations;
  const item = plan.temporary();
  const head = `const ${item} ${ts.isForOfStatement(loop) ? "of" : "in"} ${writer.render(expression)}`;
  const binding = `let ${declarators(writer, declaration.name, writer.wrapped(declaration, item))}; `;
  const gap = lineBreaksIn(file, expression.end, statement.getStart(file));
  return `for (${head}) ${gap}${writeTurn(writer, loop, binding)}`;
}

import type { Doc } from "prettier";
import { builders, printer } from "prettier/doc";
import { printAssigned, printExpression, printList } from "./expressions.ts";
import { printTrailing, printTrivia } from "./expressions.ts";
import { LineMapper, type PrintedSketch } from "./line-map.ts";
import type { CCase, CExpr, CFunction, CStmt, CVariable } from "./tree.ts";
import { declarator } from "./types.ts";

const { group, hardline, indent, join, line } = builders;

const UNUSED = "__attribute__((unused))";
/** Stands for a function's parameters while its declarator is worked out. */
const HOLE = "\0";

export function printSketch(statements: CStmt[]): PrintedSketch {
  const options = { printWidth: 100, tabWidth: 2, useTabs: false };
  const map = new LineMapper();
  const whole = [printStatements(map, statements, true), hardline];
  return map.resolve(printer.printDocToString(whole, options).formatted);
}

/** Prototypes and forward declarations define nothing. */
function definedName(statement: CStmt): string | undefined {
  if (statement.kind === "verbatim") return statement.defines;
  if (statement.kind === "function") return statement.body && qualifiedName(statement);
  if (statement.kind === "struct" && !statement.members) return undefined;
  return "name" in statement ? statement.name.text : undefined;
}

function qualifiedName({ owner, name }: CFunction): string {
  return owner ? `${owner.text}::${name.text}` : name.text;
}

function printStatements(map: LineMapper, statements: CStmt[], isTopLevel = false): Doc[] {
  const parts: Doc[] = [];
  let previous: CStmt | undefined;
  for (const statement of statements) {
    const followsCode = previous && previous.kind !== "comment" && previous.kind !== "blank";
    if (statement.kind === "comment" && statement.trailing && followsCode) {
      parts.push(printTrailing(statement));
    } else if (statement.kind !== "blank") {
      if (parts.length > 0)
        parts.push(previous?.kind === "blank" ? [hardline, hardline] : hardline);
      const defines = isTopLevel ? definedName(statement) : undefined;
      parts.push(map.mark({ at: statement.at, defines }, () => printStatement(map, statement)));
    }
    previous = statement;
  }
  return parts;
}

function braced(map: LineMapper, body: CStmt[]): Doc {
  const parts = printStatements(map, body);
  return parts.length === 0 ? "{}" : ["{", indent([hardline, parts]), hardline, "}"];
}

function isOneLiner([first, ...rest]: CStmt[]): boolean {
  return (
    rest.length === 0 && ["evaluate", "return", "break", "continue", "goto"].includes(first?.kind)
  );
}

/** The body follows on the same line where it is short, and has braces otherwise. */
function controlled(map: LineMapper, head: Doc, body: CStmt[]): Doc {
  if (!isOneLiner(body)) return [head, " ", braced(map, body)];
  const { ifBreak } = builders;
  const statement = indent([line, printStatements(map, body)]);
  return group([head, ifBreak(" {"), statement, ifBreak([builders.softline, "}"])]);
}

function test(value: CExpr): Doc {
  const isAssignment = value.kind === "binary" && value.operator === "=";
  const inner = builders.align(2, printExpression(value));
  return isAssignment ? ["((", inner, "))"] : ["(", inner, ")"];
}

function printIf(map: LineMapper, statement: CStmt & { kind: "if" }): Doc {
  const { then, otherwise } = statement;
  const head = ["if ", test(statement.test)];
  if (otherwise.length === 0) return controlled(map, head, then);
  return printChain(map, head, then, otherwise);
}

function printChain(map: LineMapper, head: Doc, then: CStmt[], otherwise: CStmt[]): Doc {
  const [next, ...rest] = otherwise;
  const branch = [head, " ", braced(map, then)];
  if (!next) return branch;
  if (next.kind !== "if" || rest.length > 0) return [branch, " else ", braced(map, otherwise)];
  const chained = (): Doc => printChain(map, ["if ", test(next.test)], next.then, next.otherwise);
  return [branch, " else ", map.mark({ at: next.at }, chained)];
}

function printFor(map: LineMapper, loop: CStmt & { kind: "for" }): Doc {
  const { init, update, body } = loop;
  if (!init && update.length === 0 && loop.test)
    return controlled(map, ["while ", test(loop.test)], body);
  const commas = (values: CExpr[]): Doc => join(", ", values.map(printExpression));
  const first = Array.isArray(init) ? commas(init) : init ? printVariable(init) : "";
  const second = loop.test ? [line, printExpression(loop.test)] : "";
  const third = update.length > 0 ? [line, commas(update)] : "";
  return controlled(
    map,
    group(["for (", builders.align(5, [first, ";", second, ";", third]), ")"]),
    body,
  );
}

function printCase(map: LineMapper, { test, body }: CCase): Doc {
  const label = test ? ["case ", printExpression(test), ":"] : "default:";
  if (body[0]?.kind === "block" && body.length === 1)
    return [label, " ", braced(map, body[0].body)];
  const parts = printStatements(map, body);
  return parts.length === 0 ? label : [label, indent([hardline, parts])];
}

function printVariable({ specifiers, type, name, value }: CVariable): Doc {
  const words = [...(name.isRead ? [] : [UNUSED]), ...specifiers, declarator(type, name.text)];
  return [words.join(" "), value ? printAssigned("=", value) : ""];
}

function printFunction(map: LineMapper, fn: CFunction): Doc {
  const parameters = fn.parameters.map(({ type, name }) => {
    if (!name) return declarator(type);
    if (name.isRead || !fn.body) return declarator(type, name.text);
    if (name.isMentioned) return `${UNUSED} ${declarator(type, name.text)}`;
    return `${declarator(type)} /* ${name.text} */`;
  });
  const whole = declarator(fn.result, `${qualifiedName(fn)}${HOLE}${fn.isConst ? " const" : ""}`);
  const [before, after] = [...fn.specifiers, whole].join(" ").split(HOLE);
  return [
    fn.attributes.length > 0 ? [`__attribute__((${fn.attributes.join(", ")}))`, hardline] : "",
    [before, printList("(", parameters, ")"), after],
    fn.body ? [" ", braced(map, fn.body)] : fn.isOverride ? " override;" : ";",
  ];
}

function printConstructor({ struct, base, inherited, own }: CStmt & { kind: "constructor" }): Doc {
  const parameters = [...inherited, ...own].map(({ type, name }) => declarator(type, name.text));
  const initialisers: Doc[] = own.map(({ name }) => `${name.text}(${name.text})`);
  if (base && inherited.length > 0)
    initialisers.unshift([
      base.text,
      printList(
        "(",
        inherited.map(({ name }) => name.text),
        ")",
      ),
    ]);
  const head = [`constexpr ${struct.text}`, printList("(", parameters, ")")];
  const rest = builders.align(4, [
    line,
    ": ",
    builders.align(2, group(join([",", line], initialisers))),
  ]);
  return [`${struct.text}() = default;`, hardline, group([head, rest, " {}"])];
}

function printStatement(map: LineMapper, statement: CStmt): Doc {
  switch (statement.kind) {
    case "blank":
    case "comment":
      return printTrivia(statement);
    case "verbatim":
      return join(hardline, statement.text.split("\n"));
    case "variable":
      return [printVariable(statement), ";"];
    case "function":
      return printFunction(map, statement);
    case "struct":
      return [
        "struct ",
        statement.name.text,
        statement.base ? ` : ${statement.base.text}` : "",
        statement.members ? [" ", braced(map, statement.members)] : "",
        ";",
      ];
    case "constructor":
      return printConstructor(statement);
    case "enum":
      return [
        `enum class ${statement.name.text} : ${statement.storage} `,
        braced(map, statement.members),
        ";",
      ];
    case "enumerator":
      return [statement.name.text, printAssigned("=", statement.value), ","];
    case "evaluate":
      return [printExpression(statement.value), ";"];
    case "return":
      return statement.value ? ["return ", printExpression(statement.value), ";"] : "return;";
    case "break":
    case "continue":
      return `${statement.kind};`;
    case "goto":
      return `goto ${statement.name.text};`;
    case "label":
      return `${statement.name.text}:;`;
    case "block":
      return braced(map, statement.body);
    case "if":
      return printIf(map, statement);
    case "for":
      return printFor(map, statement);
    case "forEach": {
      const { item, array, body } = statement;
      return controlled(
        map,
        ["for (", printVariable(item), " : ", printExpression(array), ")"],
        body,
      );
    }
    case "do":
      return ["do ", braced(map, statement.body), " while ", test(statement.test), ";"];
    case "switch": {
      const cases = statement.cases.map((each) => [hardline, printCase(map, each)]);
      return ["switch (", printExpression(statement.value), ") {", indent(cases), hardline, "}"];
    }
  }
}

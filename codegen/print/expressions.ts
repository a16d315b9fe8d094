import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import type { Placing, Trivia } from "../ir/trivia.ts";
import { commentLine } from "./text.ts";
import { textOf, type CExpr } from "./tree.ts";
import { declarator } from "./types.ts";

const { breakParent, fill, group, hardline, ifBreak, indent, join, line, lineSuffix, softline } =
  builders;

/** Loosest first. Assignments and conditionals are looser still. */
const LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"];
const BINARY = new Map(
  LEVELS.flatMap((level, at) => level.split(" ").map((operator) => [operator, at + 2])),
);
const [ASSIGNMENT, CONDITIONAL, PREFIX, PRIMARY] = [0, 1, 12, 13];
const BITWISE = new Set(["&", "|", "^", "<<", ">>"]);
const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">="]);

type Binary = CExpr & { kind: "binary" };

function levelOf(value: CExpr): number {
  if (value.kind === "binary") return BINARY.get(value.operator) ?? ASSIGNMENT;
  return value.kind === "conditional" ? CONDITIONAL : value.kind === "prefix" ? PREFIX : PRIMARY;
}

function parenthesised(value: CExpr): Doc {
  return ["(", printExpression(value), ")"];
}

function atLeast(level: number, value: CExpr): Doc {
  return levelOf(value) >= level ? printExpression(value) : parenthesised(value);
}

/** Mixtures that C++ reads rightly, but that people misread and compilers warn about. */
function isUnclear({ operator }: Binary, part: CExpr): boolean {
  if (part.kind === "prefix") return part.operator === "!" && COMPARISONS.has(operator);
  if (part.kind !== "binary") return false;
  if (BITWISE.has(operator)) return part.operator !== operator;
  if (COMPARISONS.has(operator)) return COMPARISONS.has(part.operator);
  return operator === "||" && part.operator === "&&";
}

/** The operands and operators of a run such as `a + b - c`, which breaks as one. */
function chain(value: Binary): Doc[] {
  const { left, operator, right } = value;
  const level = levelOf(value);
  const operand = (part: CExpr, least: number): Doc =>
    isUnclear(value, part) ? parenthesised(part) : atLeast(least, part);
  const continues = left.kind === "binary" && levelOf(left) === level && !isUnclear(value, left);
  const head = continues ? chain(left) : [operand(left, level)];
  return [...head, [` ${operator}`, line, operand(right, level + 1)]];
}

/** What follows the left side of an assignment or an initialiser. */
export function printAssigned(operator: string, value: CExpr): Doc {
  if (value.kind === "binary" && BINARY.has(value.operator)) {
    return [` ${operator}`, group(indent([line, group(chain(value))]))];
  }
  return [` ${operator} `, printExpression(value)];
}

export function printList(open: string, items: Doc[], close: string): Doc {
  if (items.length === 0) return open + close;
  return group([open, indent([softline, packed(items)]), softline, close]);
}

export function printExpression(value: CExpr): Doc {
  switch (value.kind) {
    case "atom":
      return value.text;
    case "name":
      return textOf(value);
    case "type":
      return declarator(value.type);
    case "prefix": {
      const { operator, operand } = value;
      const wouldFuse = operand.kind === "prefix" && operand.operator[0] === operator;
      return [
        operator,
        wouldFuse && operator === "-" ? parenthesised(operand) : atLeast(PREFIX, operand),
      ];
    }
    case "postfix":
      return [atLeast(PRIMARY, value.operand), value.operator];
    case "binary": {
      if (!BINARY.has(value.operator)) {
        return [printExpression(value.left), printAssigned(value.operator, value.right)];
      }
      const [first, ...rest] = chain(value);
      return group([first, indent(rest)]);
    }
    case "conditional": {
      const [test, yes] = [value.test, value.yes].map((part) => atLeast(CONDITIONAL + 1, part));
      return group([test, indent([line, "? ", yes, line, ": ", atLeast(CONDITIONAL, value.no)])]);
    }
    case "call": {
      const { callee, typeArguments, values } = value;
      const types = typeArguments?.map((each) => atLeast(BINARY.get("+")!, each));
      const given = types ? ["<", join(", ", types), ">"] : [];
      return [atLeast(PRIMARY, callee), given, printList("(", values.map(printExpression), ")")];
    }
    case "index":
      return [atLeast(PRIMARY, value.array), "[", printExpression(value.index), "]"];
    case "member": {
      const { object, member, within } = value;
      const name =
        (within ? `${within.text}::` : "") + (typeof member === "string" ? member : member.text);
      return object.kind === "prefix" && object.operator === "*"
        ? [atLeast(PRIMARY, object.operand), "->", name]
        : [atLeast(PRIMARY, object), ".", name];
    }
    case "braces": {
      const { type, values, placings } = value;
      return [
        type ? declarator(type) : "",
        placings ? printRows(values, placings) : printBraces(values),
      ];
    }
  }
}

/** Prettier takes seconds to fill lines with a picture's worth of numbers. */
const LONGEST_FILLED = 100;
const TABLE_WIDTH = 92;

function linesOf(items: string[]): string[] {
  const lines = [items[0]];
  for (const item of items.slice(1)) {
    const last = lines.length - 1;
    if (lines[last].length + item.length + 2 < TABLE_WIDTH) lines[last] += `, ${item}`;
    else lines.splice(last, 1, `${lines[last]},`, item);
  }
  return lines;
}

/** As many to a line as fit. */
function packed(items: Doc[]): Doc {
  if (items.length === 1) return items[0];
  const isLong = items.length > LONGEST_FILLED && items.every((each) => typeof each === "string");
  if (isLong) return join(hardline, linesOf(items));
  return fill(
    join(
      line,
      items.map((each, at) => (at < items.length - 1 ? [each, ","] : each)),
    ),
  );
}

function printBraces(values: CExpr[]): Doc {
  if (values.length === 0) return "{}";
  const isNested = values.some(({ kind }) => kind === "braces");
  const printed = values.map(printExpression);
  const items = isNested ? join([",", line], printed) : packed(printed);
  return group(["{", indent([softline, items, ifBreak(",")]), softline, "}"]);
}

/** A table that the source spreads over several lines keeps its rows and their comments. */
function printRows(values: CExpr[], placings: readonly Placing[]): Doc {
  const starts = placings.flatMap(({ startsLine }, at) => (startsLine || at === 0 ? at : []));
  const rows = starts.map((start, row) => {
    const end = starts[row + 1] ?? values.length;
    const before = placings[start].before.map((each) => [printTrivia(each), hardline]);
    const after = placings.slice(start, end).flatMap((each) => each.after ?? []);
    return [
      hardline,
      before,
      packed(values.slice(start, end).map(printExpression)),
      ",",
      after.map(printTrailing),
    ];
  });
  return ["{", indent(rows), hardline, "}"];
}

export function printTrivia(trivia: Trivia): Doc {
  return trivia.kind === "blank" ? "" : join(hardline, trivia.lines.map(commentLine));
}

export function printTrailing(trivia: Trivia): Doc {
  if (trivia.kind === "blank") return "";
  return [lineSuffix(["  ", commentLine(trivia.lines.join(""))]), breakParent];
}

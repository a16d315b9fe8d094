// TypeScript takes some 25 microseconds to parse and check each element of an array, which is
// seconds for a picture. So it sees only the first element of a long table of plain numbers:
//
//   const ART: u8[] = [7, 0, 0x1f, …];   is parsed and checked as   const ART: u8[] = [7         ];
//
// The other elements' nodes are made here, and everything but the type checker sees them all.
import { ts } from "ts-morph";
import { parseModule } from "./workspace.ts";

const SHORTEST_TABLE = 64;
const TRIVIA = String.raw`\s*(?:(?://.*(?!.)|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/)\s*)*`;
const NUMBER = String.raw`0x[\da-f]+|0b[01]+|(?:0|[1-9]\d*)(?:\.\d+)?`;
const ELEMENT = new RegExp(`(${TRIVIA})(-?)(${NUMBER})(?![\\w.])(${TRIVIA},)?`, "iy");
const CLOSING = new RegExp(`${TRIVIA}\\]`, "y");
const INTEGER = "(?:number|[ui](?:8|16|32))";
const NUMBER_ARRAY = new RegExp(
  String.raw`^(?:(?:readonly |\(|(?:Readonly)?Array<|ArrayLike<)*${INTEGER}(?:\[\]|[)>])+)$`,
);

interface Element {
  pos: number;
  end: number;
  isNegative: boolean;
  digits: string;
}

interface Table {
  /** Where its last element or comma ends. */
  end: number;
  /** The position of its closing bracket. */
  close: number;
  elements: Element[];
  hasTrailingComma: boolean;
}

let isShortened = false;

/** Runs `work` while each table has only its first element. */
export function withShortTables<Result>(work: () => Result): Result {
  const before = isShortened;
  isShortened = true;
  try {
    return work();
  } finally {
    isShortened = before;
  }
}

/** The checker works lazily, so any question may lead it to a table. */
export function seeingShortTables(checker: ts.TypeChecker): ts.TypeChecker {
  const members = Object.entries(checker).map(([name, member]) => [
    name,
    typeof member === "function"
      ? (...values: unknown[]) => withShortTables(() => member.apply(checker, values))
      : member,
  ]);
  return Object.fromEntries(members);
}

/** Gives the same tree as `parseModule`. */
export function parseWithTables(name: string, text: string): ts.SourceFile {
  return parseAround(name, text, findTables(text));
}

function parseAround(name: string, text: string, tables: Table[]): ts.SourceFile {
  let [short, from] = ["", 0];
  for (const { elements, close } of tables) {
    short += text.slice(from, elements[0].end) + " ".repeat(close - elements[0].end);
    from = close;
  }
  const file = parseModule(name, short + text.slice(from));
  if (tables.length === 0) return file;

  const literals = new Map<number, ts.ArrayLiteralExpression>();
  const pending: ts.Node[] = [file];
  for (const node of pending) {
    if (ts.isArrayLiteralExpression(node)) literals.set(node.end - 1, node);
    ts.forEachChild(node, (child) => void pending.push(child));
  }
  // What looked like a table may lie in a string, or be a tuple.
  const real = tables.filter(({ close }) => literals.has(close) && isUniform(literals.get(close)!));
  if (real.length < tables.length) return parseAround(name, text, real);
  file.text = text;
  for (const table of tables) restore(literals.get(table.close)!, table);
  return file;
}

function findTables(text: string): Table[] {
  const tables: Table[] = [];
  for (let open = text.indexOf("["); open >= 0;) {
    const elements: Element[] = [];
    let [at, hasTrailingComma] = [open + 1, true];
    while (hasTrailingComma) {
      ELEMENT.lastIndex = at;
      const match = ELEMENT.exec(text);
      if (!match) break;
      const end = ELEMENT.lastIndex - (match[4]?.length ?? 0);
      elements.push({ pos: at, end, isNegative: match[2] !== "", digits: match[3] });
      at = ELEMENT.lastIndex;
      hasTrailingComma = match[4] !== undefined;
    }
    CLOSING.lastIndex = at;
    if (elements.length >= SHORTEST_TABLE && CLOSING.test(text)) {
      tables.push({ end: at, close: CLOSING.lastIndex - 1, elements, hasTrailingComma });
      at = CLOSING.lastIndex;
    }
    open = text.indexOf("[", at);
  }
  return tables;
}

/** Whether its type is an array of `number`, whatever its length and values. */
function isUniform(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isArrayLiteralExpression(parent)) return isUniform(parent);
  if (ts.isPropertyAssignment(parent)) return isUniform(parent.parent);
  if (ts.isNewExpression(parent)) {
    const { expression } = parent;
    return ts.isIdentifier(expression) && /^(Int|Uint|Float)\d+Array$/.test(expression.text);
  }
  if (!ts.isVariableDeclaration(parent) || !ts.isIdentifier(parent.name)) return false;
  return !parent.type || NUMBER_ARRAY.test(parent.type.getText());
}

function restore(literal: ts.ArrayLiteralExpression, table: Table): void {
  const short = literal.elements;
  const { flags } = short[0];
  const place = (node: ts.Node, parent: ts.Node, pos: number, end: number): void => {
    const placed = node as { -readonly [Key in keyof ts.Node]: ts.Node[Key] };
    placed.parent = parent;
    placed.flags = flags;
    placed.pos = pos;
    placed.end = end;
  };
  const nodes = table.elements.map(({ pos, end, isNegative, digits }, index) => {
    if (index === 0) return short[0];
    const number = ts.factory.createNumericLiteral(Number(digits), spellingOf(digits));
    const node = isNegative ? ts.factory.createPrefixMinus(number) : number;
    if (isNegative) place(number, node, end - digits.length, end);
    place(node, literal, pos, end);
    return node;
  });
  const whole = ts.factory.createNodeArray(nodes, table.hasTrailingComma);
  ts.setTextRange(whole, { pos: short.pos, end: table.end });
  Object.defineProperty(literal, "elements", { get: () => (isShortened ? short : whole) });
}

function spellingOf(digits: string): ts.TokenFlags {
  if (digits.length < 3) return ts.TokenFlags.None;
  const base = digits[1].toLowerCase();
  if (base === "x") return ts.TokenFlags.HexSpecifier;
  return base === "b" ? ts.TokenFlags.BinarySpecifier : ts.TokenFlags.None;
}

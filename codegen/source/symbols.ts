import { ts } from "ts-morph";

const resolved = new WeakMap<ts.TypeChecker, Map<ts.Node, ts.Symbol | undefined>>();

/** What a name means, through any imports. Most names are asked about several times. */
export function resolveSymbol(checker: ts.TypeChecker, node: ts.Node): ts.Symbol | undefined {
  const known = resolved.get(checker) ?? new Map<ts.Node, ts.Symbol | undefined>();
  if (known.size === 0) resolved.set(checker, known);
  if (!known.has(node)) known.set(node, lookUp(checker, node));
  return known.get(node);
}

function lookUp(checker: ts.TypeChecker, node: ts.Node): ts.Symbol | undefined {
  const { parent } = node;
  const isShorthand = ts.isShorthandPropertyAssignment(parent) && parent.name === node;
  const symbol = isShorthand
    ? checker.getShorthandAssignmentValueSymbol(parent)
    : checker.getSymbolAtLocation(node);
  return symbol && withoutAlias(checker, symbol);
}

export function withoutAlias(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** A symbol's declaration; for an overloaded function, the one with the body. */
export function mainDeclaration(symbol: ts.Symbol | undefined): ts.Declaration | undefined {
  const first = symbol?.valueDeclaration ?? symbol?.declarations?.[0];
  if (!first || !(ts.isFunctionDeclaration(first) || ts.isMethodDeclaration(first))) return first;
  return symbol?.declarations?.find((each) => (each as ts.FunctionDeclaration).body) ?? first;
}

import { ts } from "ts-morph";
import { NodeCache } from "../source/contexts.ts";
import { mainDeclaration, resolveSymbol } from "../source/symbols.ts";
import { isTopLevelVariable, withoutParentheses } from "../source/syntax.ts";
import type { Sources } from "../source/check.ts";

const symbols = new NodeCache<ts.Symbol | undefined>();
const topLevel = new WeakMap<ts.SourceFile, Set<string>>();

/**
 * The script puts every module in one scope. Each top-level name gets its file's number, so none
 * clashes, and no local can capture one that was imported under another name.
 */
export class Names {
  /** No identifier of the game contains it. */
  readonly marker: string;
  /** The facade's exports that the game uses, with their names in the script. */
  readonly imported = new Map<string, string>();
  private readonly facadeExports: Map<ts.Symbol, string>;
  private readonly fileNumbers: Map<string, number>;

  constructor(private readonly sources: Sources) {
    this.marker = "$".repeat(Math.max(...sources.files.map(longestRunOfDollars)) + 1);
    this.fileNumbers = new Map(sources.files.map((file, index) => [file.fileName, index]));
    this.facadeExports = new Map(
      [...this.exportsOf(sources.facade)].map(([name, symbol]) => [symbol, name]),
    );
  }

  /** What a module exports, through any chain of re-exports. */
  exportsOf(file: ts.SourceFile): Map<string, ts.Symbol> {
    const { checker } = this.sources;
    const module = checker.getSymbolAtLocation(file);
    return new Map(
      (module ? checker.getExportsOfModule(module) : []).map((symbol) => [
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      ]),
    );
  }

  /** Its declaration may be in an earlier version of another file, so files compare by name. */
  symbolAt(node: ts.Node): ts.Symbol | undefined {
    const { checker, contextOf } = this.sources;
    return symbols.get(contextOf(node.getSourceFile()), node, () => resolveSymbol(checker, node));
  }

  /** Whether this is `module.name`. */
  isModuleMember(node: ts.Node): boolean {
    if (!ts.isPropertyAccessExpression(node)) return false;
    const owner = withoutParentheses(node.expression);
    if (!(ts.isIdentifier(owner) ? this.mayBeTopLevel(owner) : this.isModuleMember(owner)))
      return false;
    const declaration = this.symbolAt(owner)?.valueDeclaration;
    return declaration !== undefined && ts.isSourceFile(declaration);
  }

  /** esbuild cannot count on from a member whose value is a named constant. */
  numbered(member: ts.EnumMember): string {
    return `${member.getText()} = ${this.sources.checker.getConstantValue(member)}`;
  }

  /** The new name for an identifier or for `module.name`, if it means something top-level. */
  ofUse(node: ts.Node): string | undefined {
    if (ts.isIdentifier(node) && !this.mayBeTopLevel(node)) return undefined;
    const symbol = this.symbolAt(node);
    return symbol && this.ofSymbol(symbol);
  }

  /** Spares the type checker most of the names. */
  private mayBeTopLevel(name: ts.Identifier): boolean {
    const file = name.getSourceFile();
    if (!topLevel.has(file)) topLevel.set(file, topLevelNames(file));
    return topLevel.get(file)!.has(name.text);
  }

  ofSymbol(symbol: ts.Symbol): string | undefined {
    const exported = this.facadeExports.get(symbol);
    if (exported && symbol.flags & ts.SymbolFlags.Value) {
      this.imported.set(exported, exported + this.marker);
      return exported + this.marker;
    }
    const declaration = mainDeclaration(symbol);
    return declaration && this.ofDeclaration(declaration);
  }

  ofDeclaration(node: ts.Declaration): string | undefined {
    const isNamedValue =
      ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node) || ts.isEnumDeclaration(node);
    const isTopLevel = isNamedValue ? ts.isSourceFile(node.parent) : isTopLevelVariable(node);
    if (!isTopLevel) return undefined;
    const file = node.getSourceFile();
    if (!this.fileNumbers.has(file.fileName) || this.sources.isTypesOnly(file)) return undefined;
    const name = (node as ts.NamedDeclaration).name as ts.Identifier | undefined;
    return `${name?.text ?? "default"}${this.marker}${this.fileNumbers.get(file.fileName)}`;
  }
}

/** At least every name that a file declares or imports. */
function topLevelNames(file: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  ts.forEachChild(file, function visit(node): void {
    if (ts.isIdentifier(node)) names.add(node.text);
    else if (!ts.isBlock(node)) ts.forEachChild(node, visit);
  });
  return names;
}

function longestRunOfDollars(file: ts.SourceFile): number {
  // An identifier may spell a dollar sign as an escape.
  const text = file.text.replace(/\\u(?:0024|\{0*24\})/g, "$$");
  return (text.match(/\$+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}

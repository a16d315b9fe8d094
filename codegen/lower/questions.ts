import type { ts } from "ts-morph";
import type { Sources } from "../source/check.ts";
import { mainDeclaration, resolveSymbol } from "../source/symbols.ts";

/** What can be asked of the type checker about one file. */
export class Questions {
  readonly checker: ts.TypeChecker;

  constructor(
    readonly sources: Sources,
    readonly file: ts.SourceFile,
  ) {
    this.checker = sources.checker;
  }

  symbolOf(node: ts.Node): ts.Symbol | undefined {
    return resolveSymbol(this.checker, node);
  }

  declarationOf(node: ts.Node): ts.Declaration | undefined {
    return mainDeclaration(this.symbolOf(node));
  }

  typeOf(node: ts.Node): ts.Type {
    return this.checker.getTypeAtLocation(node);
  }

  isJavaScripts(name: ts.Node): boolean {
    const declaration = this.declarationOf(name);
    return declaration !== undefined && this.sources.origin(declaration) === "javascript";
  }
}

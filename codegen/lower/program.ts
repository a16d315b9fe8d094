import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { locateSpan, type Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Key, Module, Program } from "../hir/nodes.ts";
import type { Sources } from "../source/check.ts";
import { mainDeclaration, withoutAlias } from "../source/symbols.ts";
import { functionOfConstant, isPlainFunction } from "../source/syntax.ts";
import { Context, type Visitors } from "./context.ts";
import { lowerCondition, lowerEffect, lowerExpression } from "./expressions.ts";
import { keyOf } from "./keys.ts";
import { lowerModule } from "./modules.ts";
import { lowerStatement } from "./statements.ts";

const VISITORS: Visitors = {
  expression: lowerExpression,
  condition: lowerCondition,
  effect: lowerEffect,
  statement: lowerStatement,
};

/** Each file's IR, with the state of the declarations that it was lowered against. */
const lowered = new WeakMap<ts.SourceFile, { module: Module; context: unknown }>();

/** Turns checked TypeScript into the high-level IR, and reports what lies outside the subset. */
export function lowerProgram(sources: Sources, found: Diagnostics): Program {
  const modules = sources.files.map((file) => {
    const context = sources.contextOf(file);
    const known = lowered.get(file);
    if (known && known.context === context) return known.module;
    const cx = new Context(sources, file, found, VISITORS);
    const module = lowerModule(cx);
    if (!cx.isFlawed) lowered.set(file, { module, context });
    return module;
  });
  return {
    modules,
    typesOnly: new Set(modules.filter(({ file }) => sources.isTypesOnly(file))),
    entry: {
      setup: entryPoint(sources, found, "setup", []),
      loop: entryPoint(sources, found, "loop", []),
      receive: entryPoint(sources, found, "receive", ["word: number"]),
    },
    entryFile: sources.entry,
  };
}

function entryPoint(
  sources: Sources,
  found: Diagnostics,
  name: string,
  parameters: string[],
): Key | undefined {
  const { checker, entry } = sources;
  const module = checker.getSymbolAtLocation(entry);
  const exported = module && checker.getExportsOfModule(module).find((each) => each.name === name);
  if (!exported) {
    if (name === "loop") found.add(problems.missingLoop(), locateSpan(entry, 0, 1));
    return undefined;
  }
  const node = mainDeclaration(withoutAlias(checker, exported));
  const isFunction = node && sources.origin(node) === "game" && isPlainFunction(node);
  const code = isFunction && (functionOfConstant(node) ?? (node as ts.FunctionDeclaration));
  const takesWords = (fn: ts.FunctionLikeDeclaration): boolean =>
    fn.parameters.every(({ type }) => type?.kind === ts.SyntaxKind.NumberKeyword) &&
    !!(checker.getSignatureFromDeclaration(fn)!.getReturnType().flags & ts.TypeFlags.Void);
  if (code && code.parameters.length === parameters.length) {
    if (parameters.length === 0 || takesWords(code)) return keyOf(node);
  }
  const at = ts.getNameOfDeclaration(exported.declarations?.[0]);
  found.report(problems.badEntryPoint(name, `${name}(${parameters.join(", ")}): void`), at);
  return undefined;
}

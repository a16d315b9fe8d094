import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { locateSpan, type Diagnostics } from "../diagnostics/diagnostic.ts";
import type { Fn, Program } from "../ir/nodes.ts";
import type { Sources } from "../source/check.ts";
import { Context, mainDeclaration } from "./context.ts";
import { functionOf, isGameFunction, lowerFunctionBody } from "./functions.ts";
import { ModuleLowering } from "./modules.ts";

/** Turns checked TypeScript into the typed IR, and reports whatever lies outside the subset. */
export function lowerProgram(sources: Sources, found: Diagnostics): Program {
  const cx = new Context(sources, found);
  const lowered = sources.files.map((file) => new ModuleLowering(cx, file));
  for (const node of lowered.flatMap(({ bodies }) => bodies)) {
    cx.attemptChecked(
      node,
      () => lowerFunctionBody(cx, node),
      () => {},
    );
  }
  const entry = {
    setup: entryPoint(cx, "setup", []),
    loop: entryPoint(cx, "loop", []),
    receive: entryPoint(cx, "receive", ["word: number"]),
  };
  for (const finish of cx.afterwards) finish();

  const modules = lowered.map(({ module }, index) => {
    if (!sources.isTypesOnly(sources.files[index])) return module;
    // JavaScript never runs this file, so only its types reach the sketch.
    module.start.body = [];
    return {
      ...module,
      items: module.items.filter(({ kind }) => kind !== "declare" && kind !== "enum"),
    };
  });
  return { modules, functions: cx.allFunctions, entry };
}

function entryPoint(cx: Context, name: string, parameters: string[]): Fn | undefined {
  const { checker, sources, found } = cx;
  const module = checker.getSymbolAtLocation(sources.entry);
  const exported = module && checker.getExportsOfModule(module).find((each) => each.name === name);
  if (!exported) {
    if (name === "loop") found.add(problems.missingLoop(), locateSpan(sources.entry, 0, 1));
    return undefined;
  }
  const isAlias = exported.flags & ts.SymbolFlags.Alias;
  const node = mainDeclaration(isAlias ? checker.getAliasedSymbol(exported) : exported);
  const isFunction = node && sources.origin(node) === "game" && isGameFunction(node);
  const fn = isFunction ? functionOf(cx, node) : undefined;
  const isRefused = fn?.signature.result.type.kind === "refused";
  const fits =
    fn?.parameters.length === parameters.length &&
    fn.parameters.every(({ slot }) => slot.type.kind === "int" && !slot.alias) &&
    (parameters.length === 0 || fn.signature.result.type.kind === "void");
  if (!fits && !isRefused) {
    const at = ts.getNameOfDeclaration(exported.declarations?.[0]);
    found.report(problems.badEntryPoint(name, `${name}(${parameters.join(", ")}): void`), at);
  }
  return fn;
}

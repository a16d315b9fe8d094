import { ts } from "ts-morph";
import * as problems from "../diagnostics/catalog.ts";
import { locateSpan, type Diagnostics } from "../diagnostics/diagnostic.ts";
import { zeroOf } from "../ir/build.ts";
import type { Fn, Program } from "../ir/nodes.ts";
import type { Sources } from "../source/check.ts";
import { Context, mainDeclaration } from "./context.ts";
import { functionOf, isGameFunction, lowerFunctionBody } from "./functions.ts";
import { refuseComparedFunctions } from "./inner-functions.ts";
import { refuseWrittenLengths } from "./lengths.ts";
import { ModuleLowering } from "./modules.ts";

/** Turns checked TypeScript into the typed IR, and reports whatever lies outside the subset. */
export function lowerProgram(sources: Sources, found: Diagnostics): Program {
  const cx = new Context(sources, found);
  const lowered = sources.files.map((file) => new ModuleLowering(cx, file));
  const lowerBody = (node: ts.Declaration): void =>
    cx.attemptChecked(
      node,
      () => lowerFunctionBody(cx, node),
      () => {},
    );
  lowered.flatMap(({ bodies }) => bodies).forEach(lowerBody);
  for (const node of cx.innerFunctions) {
    lowered[sources.files.indexOf(node.getSourceFile())].addInnerFunction(node);
    lowerBody(node);
  }
  const entry = {
    setup: entryPoint(cx, "setup", []),
    loop: entryPoint(cx, "loop", []),
    receive: entryPoint(cx, "receive", ["word: number"]),
  };
  cx.allFunctions
    .filter(({ node }) => node && sources.isTypesOnly(node.getSourceFile()))
    .forEach(hollowOut);
  for (const finish of cx.afterwards) finish();
  refuseComparedFunctions(cx);
  refuseWrittenLengths(cx);

  const modules = lowered.map(({ module }, index) => {
    if (!sources.isTypesOnly(sources.files[index])) return module;
    // JavaScript never runs this file, so only its types reach the sketch.
    return {
      ...module,
      items: module.items.filter(({ kind }) => kind !== "declare" && kind !== "enum"),
    };
  });
  return { modules, functions: cx.allFunctions, entry, unreachable: cx.unreachable };
}

/** No object of such a function's class can exist, but a call on one may still be written. */
function hollowOut(fn: Fn): void {
  fn.body = [];
  for (const position of fn.defaults.keys()) {
    const given = fn.defaults.get(position)!;
    if (!("kind" in given)) given.body = [];
    fn.defaults.set(position, zeroOf(fn.parameters[position].slot.type));
  }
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

import { transformSync } from "esbuild";
import { ts } from "ts-morph";
import type { GameScript } from "../../common/game.ts";
import { RAM_LIMIT, type StaticRam } from "../analysis/sizes.ts";
import type { Fn, Program, Stmt } from "../ir/nodes.ts";
import { mainDeclaration } from "../lower/context.ts";
import { isGameFunction } from "../lower/functions.ts";
import type { Sources } from "../source/check.ts";
import { planEarlyUses } from "./early-uses.ts";
import { planFrames } from "./frames.ts";
import { Names } from "./names.ts";
import { Plan } from "./plan.ts";
import { Rewriter } from "./rewrite.ts";
import { planValueChecks } from "./values.ts";

export interface AnalysedGame {
  sources: Sources;
  program: Program;
  /** Each function's body in the source's order of evaluation. */
  bodies: Map<Fn, Stmt[]>;
  staticRam: StaticRam;
}

/** The game's own TypeScript with the fault checks added. emulator/checks/load.ts runs it. */
export function checkedScript({ sources, program, bodies, staticRam }: AnalysedGame): GameScript {
  const names = new Names(sources);
  const plan = new Plan(names.marker);
  // These bodies still hold the modules' declarations.
  const functions = [...bodies].map(([fn, body]) => ({ ...fn, body }));
  planEarlyUses(plan, names, sources, program);
  planValueChecks(plan, { ...program, modules: [], functions });
  planFrames(plan, program);
  for (const node of program.unreachable)
    plan.wrap(node, "unreachable", (text) => plan.check("unreachable", node, `(${text})`));

  const modules = program.modules
    .map(({ path, start }) => ({ path: JSON.stringify(path), file: start.node as ts.SourceFile }))
    .filter(({ file }) => !sources.isTypesOnly(file));
  const body = modules.map(({ file }) => new Rewriter(plan, names, file).module()).join(";\n");
  const exports = modules.map(({ path, file }) => `${path}: ${exportsOf(file, names, plan)}`);
  const entry = modules.find(({ file }) => file === sources.entry)!;
  const helpers = [...plan.usedHelpers].map((name) => `${name}: ${names.marker}${name}`);
  const imports = [...names.imported].map(([name, renamed]) => `${name}: ${renamed}`);

  const code = `"use strict";
const { ${helpers.join(", ")} } = checks;
const { ${["console", ...imports].join(", ")} } = facade;
return () => {
var ${plan.held};
${withoutTypes(body)}
const modules = { ${exports.join(",\n")} };
return { entry: modules[${entry.path}], modules };
};`;
  return { code, sites: plan.sites, stackRoom: RAM_LIMIT - staticRam.bytes };
}

/** An object with a module's exports. Getters keep its variables live. */
function exportsOf(file: ts.SourceFile, names: Names, plan: Plan): string {
  const properties = [...names.exportsOf(file)].flatMap(([exported, symbol]) => {
    const [key, name] = [JSON.stringify(exported), names.ofSymbol(symbol)];
    if (!name) return [];
    return isGameFunction(mainDeclaration(symbol)!)
      ? `[${key}]: ${plan.call("entrance", name)}`
      : `get ${key}() { return ${name}; }`;
  });
  return `{ ${properties.join(", ")} }`;
}

function withoutTypes(source: string): string {
  return transformSync(source, {
    loader: "ts",
    target: "es2022",
    legalComments: "none",
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
  }).code;
}

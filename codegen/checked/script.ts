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
import { linkModules, mapModules } from "./source-map.ts";
import { planValueChecks } from "./values.ts";
import { privateFieldReaders, withVariables } from "./variables.ts";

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
    .map(({ path, start }) => ({ path, file: start.node as ts.SourceFile }))
    .filter(({ file }) => !sources.isTypesOnly(file));
  const checked = modules.map(({ file }) => ({ file, text: checkedText(plan, names, file) }));
  const exports = modules.map(
    ({ path, file }) => `${JSON.stringify(path)}: ${exportsOf(file, names, plan)}`,
  );
  const entryPath = JSON.stringify(modules.find(({ file }) => file === sources.entry)!.path);
  const entry = withVariables(`modules[${entryPath}]`, modules, (each) =>
    names.ofDeclaration(each),
  );
  const helpers = [...plan.usedHelpers].map((name) => `${name}: ${names.marker}${name}`);
  const imports = [...names.imported].map(([name, renamed]) => `${name}: ${renamed}`);

  const head = `"use strict";
const { ${helpers.join(", ")} } = checks;
const { ${["console", ...imports].join(", ")} } = facade;
return () => {
var ${plan.held};`;
  const tail = `const modules = { ${exports.join(",\n")} };
return { entry: ${entry}, modules };
};`;
  const sourceName = (word: string): string | undefined =>
    word.indexOf(names.marker) > 0 ? word.slice(0, word.lastIndexOf(names.marker)) : undefined;
  const script = {
    code: linkModules(head, checked, tail),
    sites: plan.sites,
    stackRoom: RAM_LIMIT - staticRam.bytes,
  };
  // Few callers need the map, and a script must stay plain data when it is copied or sent.
  return Object.defineProperty(script, "sourceMap", {
    value: () => mapModules(head, checked, sourceName),
  });
}

/** A module with its checks, and with each statement on the line where the file has it. */
function checkedText(plan: Plan, names: Names, file: ts.SourceFile): string {
  const separator = `/*${plan.marker}*/`;
  for (const statement of file.statements) {
    const readers = ts.isClassDeclaration(statement) ? privateFieldReaders(statement) : "";
    plan.wrap(statement, "line", (text) =>
      readers ? `${separator}${text.slice(0, -1)}${readers} }` : separator + text,
    );
  }
  const [first, ...statements] = new Rewriter(plan, names, file).module().split(`\n${separator}`);
  let line = 0;
  const placed = statements.map((text, index) => {
    const wanted = file.getLineAndCharacterOfPosition(file.statements[index].getStart(file)).line;
    const padded = "\n".repeat(Math.max(0, wanted - line)) + text;
    line += padded.split("\n").length - 1;
    return padded;
  });
  return first + placed.join("");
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

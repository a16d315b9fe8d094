import { ts } from "ts-morph";
import { GAME_RAM_LIMIT } from "../../common/console.ts";
import { VARIABLES, type GameScript } from "../../common/game.ts";
import { POOL } from "../../common/pool.ts";
import type { Analysed } from "../analysis/index.ts";
import { RAM_LIMIT } from "../analysis/statics.ts";
import { Questions } from "../lower/questions.ts";
import type { PoolPlan } from "../pool/index.ts";
import type { Sources } from "../source/check.ts";
import { mainDeclaration } from "../source/symbols.ts";
import { isPlainFunction } from "../source/syntax.ts";
import { Assumptions } from "./assumptions.ts";
import { catchClause, statementVariable } from "./bodies.ts";
import { planEarlyUses } from "./early-uses.ts";
import { planFacadeCalls } from "./facade.ts";
import { planFrames } from "./frames.ts";
import { IntegerChecks } from "./integers.ts";
import { planMathValues, planSourceChecks } from "./methods.ts";
import { Names } from "./names.ts";
import { Places } from "./places.ts";
import { Plan } from "./plan.ts";
import { poolCall, poolName } from "./pool/calls.ts";
import { planPoolCount } from "./pool/index.ts";
import { Rewriter } from "./rewrite.ts";
import { linkModules, mapModules } from "./source-map.ts";
import { variableList, withMember } from "./variables.ts";

export interface AnalysedGame {
  sources: Sources;
  analysed: Analysed;
  pool?: PoolPlan;
  /** The module-level initialisers that the compiler worked out. The console never runs them. */
  precomputed: ReadonlySet<ts.Node>;
}

/** What comes earlier here lies nearer to the value that it checks. */
function planChecks(names: Names, { sources, analysed, precomputed }: AnalysedGame): Plan {
  const { program } = analysed;
  const plan = new Plan(names.marker);
  const places = new Places(plan, program);
  for (const node of precomputed)
    plan.wrap(node, "unchecked", (text) => plan.call("unchecked", `() => (${text})`));
  planEarlyUses(plan, names, sources, analysed);
  new Assumptions(plan, places, sources, program).planAll();
  new IntegerChecks(plan, places, analysed).planAll();
  planFacadeCalls(plan, places, program);
  planFrames(plan, analysed);
  planMathValues(plan, program);
  for (const { file } of program.modules) planSourceChecks(plan, new Questions(sources, file));
  return plan;
}

/** The game's own TypeScript with the fault checks added. emulator/checks/load.ts runs it. */
export function checkedScript(game: AnalysedGame): GameScript {
  const { sources, analysed, pool } = game;
  const names = new Names(sources);
  const plan = planChecks(names, game);
  const poolSites = pool && planPoolCount(plan, analysed, pool);
  const modules = analysed.program.modules.filter(({ file }) => !sources.isTypesOnly(file));
  const checked = modules.map(({ file }) => ({
    file,
    text: new Rewriter(plan, names, file).module(),
  }));
  const exports = modules.map(
    ({ path, file }) => `${JSON.stringify(path)}: ${exportsOf(file, names, plan, !!pool)}`,
  );
  const entryPath = JSON.stringify(modules.find(({ file }) => file === sources.entry)!.path);
  const variables = variableList(modules, (each) => names.ofDeclaration(each));
  const exported = withMember(`modules[${entryPath}]`, VARIABLES, `() => ${variables}`);
  const entry = pool ? withMember(exported, POOL, `${poolName(plan)}.view`) : exported;
  const newPool = pool && plan.call("newPool", pool.bytes, JSON.stringify(poolSites), variables);
  const tail = `${pool ? `${poolCall(plan, "collect", '"start"')};` : ""}const modules = { ${exports.join(",\n")} };
return { entry: ${entry}, modules };
} ${catchClause(plan)}
};`;
  const math = plan.helper("math");
  const helpers = [...plan.usedHelpers].map((name) => `${name}: ${names.marker}${name}`);
  const imports = [...names.imported].map(([name, renamed]) => `${name}: ${renamed}`);

  const head = `"use strict";
const { ${helpers.join(", ")} } = checks;
const { ${["console", ...imports].join(", ")} } = facade;
const Math = ${math};
return () => {
var ${statementVariable(plan)} = 0;
try {${newPool ? ` const ${poolName(plan)} = ${newPool};` : ""}`;
  const sourceName = (word: string): string | undefined =>
    word.indexOf(names.marker) > 0 ? word.slice(0, word.lastIndexOf(names.marker)) : undefined;
  const script = {
    code: linkModules(head, checked, tail),
    sites: plan.sites,
    stackRoom: (pool ? GAME_RAM_LIMIT - pool.bytes : RAM_LIMIT) - analysed.staticRam.bytes,
  };
  // Few callers need the map, and a script must stay plain data when it is copied or sent.
  return Object.defineProperty(script, "sourceMap", {
    value: () => mapModules(head, checked, sourceName),
  });
}

/** An object with a module's exports. Getters keep its variables live. */
function exportsOf(file: ts.SourceFile, names: Names, plan: Plan, hasPool: boolean): string {
  const properties = [...names.exportsOf(file)].flatMap(([exported, symbol]) => {
    const [key, name] = [JSON.stringify(exported), names.ofSymbol(symbol)];
    if (!name) return [];
    // The console does not collect between `receive` and `loop`.
    const when = exported === "setup" ? '"start"' : '"frame"';
    const code =
      hasPool && exported !== "receive" ? poolCall(plan, "collecting", when, name) : name;
    return isPlainFunction(mainDeclaration(symbol)!)
      ? `[${key}]: ${plan.call("entrance", code)}`
      : `get ${key}() { return ${name}; }`;
  });
  return `{ ${properties.join(", ")} }`;
}

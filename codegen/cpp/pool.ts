// What a sketch with a pool has beside its game's own code: see docs/memory.md.
import type { Fn, Loop, Variable } from "../ir/nodes.ts";
import { declarationsOf } from "../ir/walk.ts";
import { rootsAfter, rootsOf } from "../pool/scopes.ts";
import { invoke, member, newName, type CStmt, type Name } from "../print/tree.ts";
import type { Emitter, Entity } from "./emitter.ts";

function declare(cx: Emitter, type: string, name: Name): CStmt {
  cx.helpers.add(type);
  name.isMentioned = name.isRead = true;
  return { kind: "variable", specifiers: [], type: { kind: "named", name: `gbts::${type}` }, name };
}

const temporaries = (cx: Emitter): CStmt =>
  declare(cx, "Temporaries", newName("variable", "temporaries", true));

export function bodyStart(cx: Emitter, fn: Fn): CStmt[] {
  return cx.pool?.releases(fn) ? [temporaries(cx)] : [];
}

/** Whether cells may move as a turn starts, so that nothing may be fetched before that. */
export function collects(cx: Emitter, loop: Loop): boolean {
  return !!cx.pool?.policyOf(loop)?.collects;
}

export function aroundLoop(
  cx: Emitter,
  loop: Loop,
  write: (turnStart: CStmt[]) => CStmt[],
): CStmt[] {
  const release = cx.pool?.policyOf(loop)?.releases ? [temporaries(cx)] : [];
  if (!collects(cx, loop)) return write(release);
  const name = newName("variable", "region", true);
  const call = (method: string, roots: Variable[]): CStmt => ({
    kind: "evaluate",
    value: invoke(member({ kind: "name", name }, method), ...roots.map((each) => cx.mention(each))),
  });
  const body = [
    declare(cx, "Region", name),
    ...write([call("beforeTurn", rootsOf(loop, cx.memory)), ...release]),
    call("afterLoop", rootsAfter(loop, cx.memory)),
  ];
  return [{ kind: "block", body }];
}

/** The pool itself, and what its collector needs. The names must have been chosen. */
export function poolDeclarations(cx: Emitter, defined: { has(entity: Entity): boolean }): CStmt[] {
  const { pool, program, memory } = cx;
  if (!pool) return [];
  for (const name of ["GBTS_POOL", "GBTS_LAYOUTS", "poolRoots", "collectBetweenFrames"])
    cx.helpers.add(name);
  const layouts = [...pool.layouts]
    .filter(([struct]) => defined.has(struct))
    .map(([struct, fields]) => {
      const type = cx.nameOf(struct).text;
      const offsets = fields.map((each) => `GBTS_FIELD(game::${type}, ${cx.fieldName(each).text})`);
      return `\n    gbts::Traced<game::${[type, ...offsets].join(", ")}>`;
    });
  const roots = program.modules
    .flatMap(declarationsOf)
    .filter(({ variable }) => defined.has(variable) && memory.holdingOf(variable.slot).traced)
    .map(({ variable }) => `    &game::${cx.nameOf(variable).text},\n`);
  if (cx.helpers.has("popup")) roots.push("    &gbts::popupState.text,\n");
  const text = `GBTS_POOL(${pool.bytes});

// The fields and the variables that may point into the pool.
GBTS_LAYOUTS(${layouts.sort().join(",")});
void* const gbts::poolRoots[] = {
${roots.join("")}    nullptr,
};`;
  return [{ kind: "verbatim", text }];
}

/** The call, in an entry point, that follows the game's own. */
export function collection(cx: Emitter, helper: "collectAll" | "collectBetweenFrames"): string[] {
  return cx.pool ? [`game::gbts::${helper}();`] : [];
}

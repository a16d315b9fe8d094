import type { Scope, Variable } from "./scope.ts";
import type { Member, Signature, Type } from "./types.ts";

/** A variable, or something reached from one: its `name` is the whole expression. */
export type Path = Variable;
type Test = (member: Member) => boolean;

/** A fallback is a path too, and may need one of its own. */
const LEAST_FALLBACK_DEPTH = -1;

/** Goes from some variable, through elements, members and calls, to something that is wanted. */
export function path(s: Scope, depth: number, wanted: Test, mustLast = false): Path | undefined {
  const needsLasting = mustLast && !s.hasPool;
  const isOpen: Test = ({ runsCode, needsFallback }) =>
    !(runsCode && s.isPure) && !(needsFallback && depth < LEAST_FALLBACK_DEPTH);
  const mayCall = ({ makes }: Signature) => depth > 0 && !s.isPure && !(makes && needsLasting);
  const partsOf = ({ type }: Member): Member[] =>
    type.kind === "function" && !mayCall(type as Signature) ? [] : (type.members ?? []);
  const isGoal: Test = (member) => !member.onlyCalled && wanted(member);
  const leadsThere: Test = (member) =>
    isOpen(member) && (isGoal(member) || partsOf(member).some(leadsThere));

  const roots = s.variables.filter((each) => (each.lasts || !needsLasting) && leadsThere(each));
  // The latest few are favoured, so that one expression often meets a variable twice.
  let at: Path | undefined = s.dice.pick(s.dice.chance(0.4) ? roots.slice(-3) : roots);
  while (at && !isGoal(at)) {
    const part = s.dice.pick(partsOf(at).filter(leadsThere));
    const lasts: boolean = !!at.lasts && !(at.type as Signature).makes;
    const name = part.reach?.(s, depth - 1, at.name) ?? `${at.name}.${part.name}`;
    at = { ...part, lasts, name };
  }
  return at;
}

export function placeOf(s: Scope, depth: number, accepts: (type: Type) => boolean) {
  return s.isPure ? undefined : path(s, depth, ({ type, writable }) => !!writable && accepts(type));
}

/** A path to a value of one of these kinds. */
export function pathTo<T extends Type>(s: Scope, depth: number, ...kinds: string[]) {
  return path(s, depth, ({ type }) => kinds.includes(type.kind)) as
    (Path & { type: T }) | undefined;
}

/** Writes an expression with no effect, which can stand twice. */
export function purely<T>(s: Scope, write: () => T): T {
  return s.nested(write, { isPure: true }, false);
}

// `undefined`, `?.` and `number | null`. Fields and parameters of these types may be optional.
import { introduce, nullable } from "../declarations.ts";
import { namedFunction } from "../functions.ts";
import { interfaceType } from "../objects.ts";
import { pathTo } from "../paths.ts";
import type { Family, Scope } from "../scope.ts";
import { VOID, type Member, type Nullable, type Signature, type Type } from "../types.ts";
import { anyType, argumentsFor, EQUALITIES, fallback } from "../values.ts";
import { ifPresent, narrowedByAssignment } from "./unions.ts";

/** What `?.` reaches from a value that may be absent. */
function chained(type: Nullable): Member[] {
  const part = (
    reached: Type,
    step: (s: Scope, depth: number) => string,
    runsCode?: boolean,
  ): Member => ({
    ...{ name: "", type: reached, needsFallback: true, runsCode },
    reach(s, depth, holder) {
      const chain = `${s.cast(holder, type)}?.${step(s, depth)}`;
      return reached === VOID ? chain : `(${chain} ?? ${fallback(s, depth, reached)})`;
    },
  });
  const call = (name: string, callee: Signature) =>
    part(callee.result, (s, depth) => `${name}(${argumentsFor(s, depth, callee)})`, true);
  const { inner } = type;
  if (inner.kind === "function") return [call("", inner as Signature)];
  if (inner.kind === "array" || inner.kind === "list")
    return [part(inner.members![0].type, () => "[1]")];
  return (inner.kind === "object" ? inner.members! : []).map(
    ({ name, type, onlyCalled, runsCode }) =>
      onlyCalled ? call(name, type as Signature) : part(type, () => name, runsCode),
  );
}

function absentType(s: Scope): string[] {
  const inner = anyType(s);
  if (inner.kind === "nullable") return absentType(s);
  const type = nullable(s, inner, s.dice.chance(0.7) ? "undefined" : "null");
  type.members!.push(...chained(type));
  const user = s.dice.pick([interfaceType, namedFunction]);
  return [...introduce(s, type), ...user(s)];
}

export const absence: Family = {
  needsPool: true,
  declarations: (s) => [[6, () => absentType(s)]],
  statements: (s, room) => [
    [5, () => room > 0 && ifPresent(s, room - 1)],
    [1, () => narrowedByAssignment(s)],
  ],
  booleans: (s, depth) => [
    [
      5,
      (found = pathTo<Nullable>(s, depth, "nullable")) => {
        const test =
          found &&
          s.dice.pick([...EQUALITIES.map((each) => `${each} ${found.type.absent}`), "== null"]);
        return test && `(${s.cast(found.name, found.type)} ${test})`;
      },
    ],
  ],
  printables: (s, depth) => [
    [
      4,
      (found = pathTo<Nullable>(s, depth, "nullable")) =>
        found && !found.type.inner.rank && found.name,
    ],
  ],
};

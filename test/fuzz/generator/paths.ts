import { fitted, integer } from "./integers.ts";
import type { Scope, Variable } from "./scope.ts";
import type { Member, Signature, Type } from "./types.ts";
import { argumentsFor } from "./values.ts";

/** A variable, or something reached from one: its `name` is the whole expression. */
export type Path = Variable;
type MayCall = (callee: Signature) => boolean;
type Wanted = (member: Member) => boolean;

const LEAST_DEPTH = -4;

function partsOf({ type }: Member, mayCall: MayCall): Member[] {
  switch (type.kind) {
    case "array":
      return [type.element];
    case "object":
      return type.members;
    case "nullable":
      return [{ name: "", type: type.inner }];
    case "function":
      return mayCall(type) ? [{ name: "", type: type.result }] : [];
    default:
      return [];
  }
}

function leadsTo(member: Member, wanted: Wanted, mayCall: MayCall): boolean {
  if (!member.onlyCalled && wanted(member)) return true;
  return partsOf(member, mayCall).some((part) => leadsTo(part, wanted, mayCall));
}

/** Goes from some variable, through elements, members and calls, to something that is wanted. */
export function path(s: Scope, depth: number, wanted: Wanted, mustLast = false): Path | undefined {
  const mayCall: MayCall = ({ makes }) => depth > 0 && !(makes && mustLast);
  const roots = s.variables.filter(
    (each) => (each.lasts || !mustLast) && leadsTo(each, wanted, mayCall),
  );
  // The latest few are favoured, so that one expression often meets a variable twice.
  let at: Path | undefined = s.dice.pick(s.dice.chance(0.4) ? roots.slice(-3) : roots);
  while (at && (at.onlyCalled || !wanted(at))) {
    const part = s.dice.pick(partsOf(at, mayCall).filter((each) => leadsTo(each, wanted, mayCall)));
    const lasts: boolean = !!at.lasts && !(at.type.kind === "function" && at.type.makes);
    at = { ...part, lasts, name: step(s, depth - 1, at, part) };
  }
  return at;
}

export function placeOf(s: Scope, depth: number, accepts: (type: Type) => boolean) {
  return path(s, depth, ({ type, writable }) => !!writable && accepts(type));
}

function step(s: Scope, depth: number, { name, type }: Path, part: Member): string {
  switch (type.kind) {
    case "array":
      if (type.isTyped && s.dice.chance(0.05)) return `${name}.subarray(1)[0]`;
      return `${name}[${index(s, depth, name, type.length)}]`;
    case "nullable":
      return s.takesRisk()
        ? `${name}!`
        : `(${name} ?? ${s.variables.find((each) => each.type === type.inner)!.name})`;
    case "function":
      return `${name}(${argumentsFor(s, depth, type)})`;
    default:
      return `${name}.${part.name}`;
  }
}

function index(s: Scope, depth: number, array: string, length: number): string {
  const constant = () => String(s.dice.between(0, length - 1));
  // An index may read a grid, which takes two more, and so on without end.
  if (depth < LEAST_DEPTH) return constant();
  return s.dice.oneOf(
    [4, constant],
    [5, () => fitted(s, depth, { min: 0, max: length - 1 }).text],
    [1, () => !array.includes("(") && `${array}.length - 1`],
    [1, () => !array.includes("(") && `(${integer(s, depth).text} >>> 0) % ${array}.length`],
  );
}

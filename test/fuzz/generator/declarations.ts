// What a program declares at its top level. Each may use only what came before it.
import { literal } from "./integers.ts";
import { only } from "./ranges.ts";
import { risking } from "./risks.ts";
import type { Scope } from "./scope.ts";
import { number, type Member, type Nullable, type Type } from "./types.ts";
import { anyType, fresh, value } from "./values.ts";

export function declaration(s: Scope, type: Type, isNew = s.dice.chance(0.4)): string[] {
  const writable = s.dice.chance(type.isReference ? 0.5 : 0.75);
  const lasts = !s.result ? s.jumps.length === 0 : !isNew && s.dice.chance(0.5);
  const initial = isNew && type.isReference ? fresh(s, 0, type) : value(s, s.depth, type, lasts);
  const name = s.declare({ type, writable, lasts });
  // Without its cast, the value would narrow a union.
  const text = /nullable|union/.test(type.kind) ? initial : s.bare(initial);
  return [`${writable ? "let" : "const"} ${name}: ${type.name} = ${text};`];
}

/** Makes a type available, with a variable or two. */
export function introduce(s: Scope, type: Type): string[] {
  const lines = declaration(s, type, true);
  s.types.push(type);
  if (s.dice.chance(0.4)) lines.push(...declaration(s, type, true));
  return lines;
}

export function anyMember(s: Scope, name: string): Member {
  const type = anyType(s);
  return { name, type, writable: !type.isReference || s.dice.chance(s.hasPool ? 0.8 : 0.35) };
}

export function nullable(s: Scope, inner: Type, absent: Nullable["absent"]): Nullable {
  const reach = (s: Scope, depth: number, holder: string) =>
    inner.isReference && s.takesRisk()
      ? `${risking("v", s.cast(holder, type))}!`
      : `(${holder} ?? ${value(s, Math.min(depth, 0), inner, true)})`;
  const type: Nullable = {
    ...{ kind: "nullable", name: `${inner.name} | ${absent}`, inner, absent },
    ...{ rank: s.nextRank(), isReference: true },
    members: [{ name: "", type: inner, reach, needsFallback: true }],
    make: (s, depth) => s.cast(s.dice.chance(0.4) ? absent : value(s, depth, inner, true), type),
    show: (s, text) => [
      `console.log(${s.logLabel()}, ${inner.rank ? `${text} === ${absent}` : text});`,
    ],
  };
  return type;
}

export function nullableType(s: Scope): string[] | undefined {
  const inner = s.dice.pick(s.types.filter(({ kind }) => kind === "object" || kind === "array"));
  return inner && introduce(s, nullable(s, inner, "null"));
}

export function enumeration(s: Scope): string[] {
  const name = s.typeName();
  const { text, min } = literal(s, { min: -300, max: 70_000 });
  s.declare({ type: number(only(min + 1)) }, `${name}.HIGH`);
  return [`enum ${name} { LOW = ${text}, HIGH }`];
}

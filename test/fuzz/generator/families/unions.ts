// Tagged unions, unions of string literals, and what a test or an assignment narrows.
import { arrayType } from "../arrays.ts";
import { introduce, nullableType } from "../declarations.ts";
import { declared, interfaceType, objectType, someFields } from "../objects.ts";
import { pathTo } from "../paths.ts";
import type { Family, Scope } from "../scope.ts";
import { statements } from "../statements.ts";
import type { Member, Nullable, Type } from "../types.ts";
import { braced, EQUALITIES, fresh, indented, show, value } from "../values.ts";

interface Union extends Type {
  /** Each tag as the source spells it, and for a tagged union the type that has it. */
  variants: { tag: string; type?: Type }[];
}

function taggedUnion(s: Scope): string[] {
  const { dice } = s;
  const tags = dice.chance(0.5) ? ["0", "1"] : ['"tiles"', '"scores"'];
  const [name, sharesName] = [s.typeName(), dice.chance(0.3)];
  const lines: string[] = [];
  const variants = tags.map((tag, at) => {
    lines.push(...arrayType(s, at === 0));
    const data: Member = { name: sharesName ? "items" : `items${at}`, type: s.types.at(-1)! };
    const own = dice.chance(0.5)
      ? someFields(s, 1).map((each) => ({ ...each, name: each.name + at }))
      : [];
    const type = objectType(s, s.typeName(), [data, ...own], `kind: ${tag}`);
    lines.push(
      `interface ${type.name} { kind: ${tag}; ${type.members!.map(declared).join("; ")} }`,
    );
    return { tag, type };
  });
  const union: Union = {
    ...{ kind: "union", name, rank: s.nextRank(), isReference: true, variants },
    make: (s, depth) => s.cast(s.bare(fresh(s, depth, s.dice.pick(variants).type)), union),
    show(s, text) {
      const copy = s.name();
      const tests = variants.flatMap(({ tag, type }) =>
        braced(`if (${copy}.kind === ${tag})`, show(s, copy, type)),
      );
      return [`const ${copy} = ${text} as ${name};`, ...tests];
    },
  };
  lines.push(`type ${name} = ${variants.map(({ type }) => type.name).join(" | ")};`);
  return [...lines, ...introduce(s, union)];
}

function literalUnion(s: Scope): string[] {
  const tags = ['"idle"', '"a"', '"ab"', '"été"'].slice(0, s.dice.between(2, 4));
  const type: Union = {
    ...{ kind: "choice", name: s.typeName(), variants: tags.map((tag) => ({ tag })) },
    make: (s) => s.cast(s.dice.pick(tags), type),
  };
  return [`type ${type.name} = ${tags.join(" | ")};`, ...introduce(s, type)];
}

/** Statements that see a constant as the type that a test has left it with. */
export function narrowedTo(s: Scope, name: string, type: Type | undefined, room: number): string[] {
  const write = () => {
    if (!type) return statements(s, room, 1, 1);
    s.declare({ type, isNarrowed: true }, name);
    return [...statements(s, room, 1, 2), ...show(s, name, type)];
  };
  return s.nested(write, {}, false);
}

function byTag(s: Scope, room: number): string[] | undefined {
  const found = pathTo<Union>(s, 1, "union", "choice");
  if (!found) return undefined;
  const { variants, kind } = found.type;
  const name = s.name();
  const subject = kind === "union" ? `${name}.kind` : name;
  const copy = `const ${name} = ${s.cast(found.name, found.type)};`;
  if (s.dice.chance(0.5)) {
    const { tag, type } = s.dice.pick(variants);
    return [copy, ...braced(`if (${subject} === ${tag})`, narrowedTo(s, name, type, room))];
  }
  const clauses = () =>
    variants
      .slice(-2)
      .flatMap(({ tag, type }) => [
        `case ${tag}:`,
        ...indented([...narrowedTo(s, name, type, room), "break;"]),
      ]);
  const jumps = [...s.jumps, { kind: "switch" } as const];
  return [copy, ...braced(`switch (${subject})`, s.nested(clauses, { jumps }, false))];
}

export function ifPresent(s: Scope, room: number): string[] | undefined {
  const found = pathTo<Nullable>(s, 1, "nullable");
  if (!found) return undefined;
  const [name, { inner, absent }] = [s.name(), found.type];
  const test = s.dice.pick([
    `${name} !== ${absent}`,
    `${name} != null`,
    ...(inner.kind === "function" ? [] : [name]),
  ]);
  const copy = `const ${name} = ${s.cast(found.name, found.type)};`;
  return [copy, ...braced(`if (${test})`, narrowedTo(s, name, inner, room))];
}

/** TypeScript takes a variable for `null` alone until the next assignment, and so its copies. */
export function narrowedByAssignment(s: Scope): string[] | undefined {
  const type = s.dice.pick(s.types.filter(({ kind }) => kind === "nullable")) as Nullable;
  if (!type) return undefined;
  const [name, before, after] = [s.name(), s.name(), s.name()];
  const { absent, inner } = type;
  return [
    `let ${name}: ${type.name} = ${absent};`,
    `const ${before} = ${name};`,
    `${name} = ${value(s, 1, inner, true)};`,
    `const ${after} = ${name};`,
    `console.log(${s.logLabel()}, ${before} === ${absent}, ${after} === ${absent});`,
    ...show(s, after, inner),
  ];
}

export const unions: Family = {
  declarations: (s) => [
    [3, () => taggedUnion(s)],
    [2, () => literalUnion(s)],
    [2, () => [...interfaceType(s), ...nullableType(s)!]],
  ],
  statements: (s, room) => [
    [8, () => room > 0 && byTag(s, room - 1)],
    [5, () => room > 0 && ifPresent(s, room - 1)],
    [3, () => narrowedByAssignment(s)],
  ],
  booleans: (s, depth) => [
    [
      5,
      (found = pathTo<Union>(s, depth, "union", "choice")) => {
        if (!found) return undefined;
        const subject =
          s.cast(found.name, found.type) + (found.type.kind === "union" ? ".kind" : "");
        return `(${subject} ${s.dice.pick(EQUALITIES)} ${s.dice.pick(found.type.variants).tag})`;
      },
    ],
  ],
  printables: (s, depth) => [[3, () => pathTo(s, depth, "choice")?.name]],
};

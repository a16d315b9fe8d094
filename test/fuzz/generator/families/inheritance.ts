import { introduce } from "../declarations.ts";
import { callable, parameterList, signature } from "../functions.ts";
import { addFields, addMethod, constructing, newClass, plainClass } from "../objects.ts";
import { selfWith, someFields, type Class } from "../objects.ts";
import { path, pathTo } from "../paths.ts";
import type { Family, Scope } from "../scope.ts";
import { fieldsOf, type Member, type Signature, type Type } from "../types.ts";
import { argumentsFor, braced, condition, effect, show } from "../values.ts";
import { calling } from "./calls.ts";
import { narrowedTo } from "./unions.ts";

/** A base class or an interface, and the classes whose objects it may refer to. */
export interface Base extends Type {
  classes: Class[];
}

export const methodsOf = (type: Type): Member[] => type.members!.filter((each) => each.onlyCalled);

/** It may call only the methods above it, so that no override leads back to itself. */
export function implementation(s: Scope, type: Type, method: Member, hide?: () => void): string[] {
  const above = methodsOf(type).slice(0, methodsOf(type).indexOf(method));
  const self = selfWith(s, [...fieldsOf(type), ...above]);
  return callable(s, method.name, method.type as Signature, { self, hide });
}

/** A field that no other class has, so that TypeScript tells the classes apart. */
export const ownField = (s: Scope): Member[] =>
  someFields(s, 1).map((each) => ({ ...each, name: `${s.name()}Own` }));

function subclass(s: Scope, parent: Class, abstract: Member[]): [Class, string[]] {
  const type = newClass(s, s.typeName(), parent.construct, [...parent.members]);
  const body = addFields(s, type, ownField(s));
  if (s.dice.chance(0.4)) {
    const { parameters } = parent.construct;
    const passed = `super(${parameters.map((_, at) => `p${at}`).join(", ")});`;
    const after = constructing(s, type, () => `${effect(s, 1)};`);
    type.construct = { ...parent.construct, required: parameters.length };
    type.make = newClass(s, type.name, type.construct).make;
    body.push(...braced(`constructor(${parameterList(type.construct)})`, [passed, after]));
  }
  for (const method of methodsOf(parent)) {
    if (abstract.includes(method)) body.push(...implementation(s, type, method));
    else if (s.dice.chance(0.6)) {
      const inherited = () =>
        s.declare({ type: method.type, onlyCalled: true }, `super.${method.name}`);
      const [head, ...rest] = implementation(s, type, method, inherited);
      body.push(`override ${head}`, ...rest);
    }
  }
  return [type, braced(`class ${type.name} extends ${parent.name}`, body)];
}

function hierarchy(s: Scope): string[] {
  const { dice } = s;
  const [root, body] = plainClass(s, s.typeName());
  const abstract = dice.several(0, 1, () => ({
    name: s.memberName(root.members),
    type: signature(s, false),
    onlyCalled: true,
  }));
  for (const { name, type } of abstract)
    body.push(`abstract ${name}(${parameterList(type)}): ${type.result.name};`);
  root.members.push(...abstract);
  if (abstract.length === 0 || dice.chance(0.5)) body.push(...addMethod(s, root));
  const lines = braced(`${abstract.length > 0 ? "abstract " : ""}class ${root.name}`, body);

  const classes: Class[] = [];
  dice.several(1, 3, () => {
    const parent = dice.pick([root, root, ...classes]);
    const [type, written] = subclass(s, parent, parent === root ? abstract : []);
    classes.push(type);
    lines.push(...written);
  });
  const concrete = abstract.length > 0 ? classes : [root, ...classes];
  const make = (s: Scope, depth: number) => {
    const [a, b] = [s.dice.pick(concrete), s.dice.pick(concrete)];
    if (depth < 0 || s.dice.chance(0.85)) return s.cast(a.make!(s, depth), base);
    const all = { ...root.construct, required: root.construct.parameters.length };
    const chosen = `(${condition(s, depth)} ? ${a.name} : ${b.name})`;
    return s.cast(`new ${chosen}(${argumentsFor(s, depth, all)})`, base);
  };
  const base: Base = { ...root, rank: s.nextRank(), classes, make };
  return [...lines, ...introduce(s, withClassShown(base))];
}

/** Its log also has the fields of the object's own class. */
export function withClassShown(base: Base): Base {
  const common = base.show!;
  base.show = (s, text) => {
    const copy = s.name();
    const own = base.classes.flatMap((each) => {
      const { name, type } = each.members.findLast(({ name }) => name.endsWith("Own"))!;
      return braced(`if (${copy} instanceof ${each.name})`, show(s, `${copy}.${name}`, type));
    });
    return [`const ${copy} = ${text} as ${base.name};`, ...common(s, copy), ...own];
  };
  return base;
}

const anyBase = (s: Scope, depth: number) =>
  path(s, depth, ({ type }) => !!(type as Base).classes?.length) as
    { name: string; type: Base } | undefined;

function ifInstance(s: Scope, room: number): string[] | undefined {
  const found = anyBase(s, 1);
  if (!found) return undefined;
  const [name, type] = [s.name(), s.dice.pick(found.type.classes)];
  const body = narrowedTo(s, name, selfWith(s, type.members), room);
  const copy = `const ${name} = ${s.cast(found.name, found.type)};`;
  return [copy, ...braced(`if (${name} instanceof ${type.name})`, body)];
}

function dispatching(s: Scope): string[] | undefined {
  const found = pathTo(s, 1, "object");
  const method = found && s.dice.pick(methodsOf(found.type));
  return method && calling(s, `${found.name}.${method.name}`, method.type as Signature);
}

export const inheritance: Family = {
  needsPool: true,
  declarations: (s) => [[2, () => hierarchy(s)]],
  statements: (s, room) => [
    [3, () => room > 0 && ifInstance(s, room - 1)],
    [8, () => dispatching(s)],
  ],
  booleans: (s, depth) => [
    [
      3,
      (found = anyBase(s, depth)) =>
        found &&
        `(${s.cast(found.name, found.type)} instanceof ${s.dice.pick(found.type.classes).name})`,
    ],
  ],
};

// Interfaces, object literals and classes.
import { anyMember, introduce } from "./declarations.ts";
import { callable, signature, signatureOf } from "./functions.ts";
import { literal } from "./integers.ts";
import type { Scope } from "./scope.ts";
import { BOOL, fieldsOf, INTS, isInt, VOID } from "./types.ts";
import type { Member, Nullable, Signature, Type } from "./types.ts";
import { argumentsFor, braced, effect, part, show, value } from "./values.ts";

export interface Class extends Type {
  members: Member[];
  construct: Signature;
}

/** `tag` is a property that every literal of the type has. */
export function objectType(s: Scope, name: string, members: Member[], tag?: string): Type {
  const type: Type = {
    ...{ kind: "object", name, rank: s.nextRank(), isReference: true, members },
    make(s, depth) {
      const isSpread = s.has("lists") && s.types.includes(type) && depth >= 0 && s.dice.chance(0.3);
      const spread = isSpread ? [`...${value(s, depth - 1, type)}`] : [];
      const present = members.filter(
        (each) => !(each.isOptional || isSpread) || s.dice.chance(0.5),
      );
      const properties = (s.dice.chance(0.3) ? present.toReversed() : present).map(
        (each) => `${each.name}: ${part(s, depth, each)}`,
      );
      return s.cast(`{ ${[...spread, ...(tag ? [tag] : []), ...properties].join(", ")} }`, type);
    },
    show: (s, text) => fieldsOf(type).flatMap((each) => show(s, `${text}.${each.name}`, each.type)),
  };
  return type;
}

export function someFields(s: Scope, most: number, taken: Member[] = []): Member[] {
  const fields: Member[] = [];
  s.dice.several(1, most, () => {
    const field = anyMember(s, s.memberName([...taken, ...fields]));
    const isOptional = (field.type as Nullable).absent === "undefined" && s.dice.chance(0.7);
    fields.push({ ...field, isOptional });
  });
  return fields;
}

export const declared = ({ name, type, isOptional }: Member): string =>
  isOptional ? `${name}?: ${(type as Nullable).inner.name}` : `${name}: ${type.name}`;

export function interfaceType(s: Scope): string[] {
  const [name, members] = [s.typeName(), someFields(s, 3)];
  const line = `interface ${name} { ${members.map(declared).join("; ")} }`;
  return [line, ...introduce(s, objectType(s, name, members))];
}

export function newClass(s: Scope, name: string, construct: Signature, members: Member[] = []) {
  const make = (s: Scope, depth: number) => `new ${name}(${argumentsFor(s, depth, construct)})`;
  return { ...objectType(s, name, members), make, construct } as Class;
}

/** `this`, with only these members in sight. */
export const selfWith = (s: Scope, members: Member[]): Type => objectType(s, "", members);

/** Writes a part of a constructor, which may use the fields so far but call no method. */
export function constructing<T>(s: Scope, type: Class, write: () => T): T {
  const self = selfWith(
    s,
    fieldsOf(type).filter(({ runsCode }) => !runsCode),
  );
  return s.nested(() => (s.declare({ type: self }, "this"), write()), { result: VOID }, false);
}

/** Adds fields to a class, and gives their declarations. */
export function addFields(s: Scope, type: Class, fields: Member[]): string[] {
  return fields.map((field) => {
    const initial = constructing(s, type, () => s.bare(part(s, 1, field)));
    type.members.push(field);
    return `${declared(field)}${field.isOptional && s.dice.chance(0.5) ? "" : ` = ${initial}`};`;
  });
}

export function addMethod(s: Scope, type: Class, name = s.memberName(type.members)): string[] {
  const method = { name, type: signature(s, true), onlyCalled: true };
  const lines = callable(s, name, method.type, { self: type });
  type.members.push(method);
  return lines;
}

function addAccessor(s: Scope, self: Class): string[] {
  const [name, type] = [s.memberName(self.members), s.dice.pick(INTS)];
  const lines = [
    ...callable(s, `get ${name}`, signatureOf(s, [], type), { self }),
    ...callable(s, `set ${name}`, signatureOf(s, [type], VOID), { self }),
  ];
  self.members.push({ name, type, writable: true, runsCode: true });
  return lines;
}

/** A class with fields, a constructor and perhaps an accessor. Gives the lines of its body. */
export function plainClass(s: Scope, name: string): [Class, string[]] {
  const { dice } = s;
  const parameters = dice.several(0, 2, () => dice.pick([...INTS, BOOL]));
  const required = dice.between(0, parameters.length);
  const type = newClass(s, name, signatureOf(s, parameters, VOID, required));
  const statics = dice.several(0, 1, () => {
    const [field, held] = [s.name(), dice.pick(INTS)];
    s.declare({ type: held, writable: true }, `${name}.${field}_`);
    return `static ${field}_: ${held.name} = ${literal(s, held.range).text};`;
  });
  const fields = addFields(s, type, someFields(s, 2));
  const properties = parameters.map((each, at) => {
    const constant = isInt(each) ? literal(s, each.range).text : "true";
    const field = `${s.name()}Given`;
    type.members.push({ name: field, type: each, writable: true });
    return `public ${field}: ${each.name}${at < required ? "" : ` = ${constant}`}`;
  });
  const body = constructing(s, type, () => dice.several(0, 1, () => `${effect(s, 1)};`));
  const constructor = braced(`constructor(${properties.join(", ")})`, body);
  const accessor = dice.chance(0.3) ? addAccessor(s, type) : [];
  return [type, [...statics, ...fields, ...constructor, ...accessor]];
}

export function classType(s: Scope): string[] {
  const [type, body] = plainClass(s, s.typeName());
  body.push(...s.dice.several(0, 2, () => addMethod(s, type)).flat());
  return [...braced(`class ${type.name}`, body), ...introduce(s, type)];
}

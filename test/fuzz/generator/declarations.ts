import { STORAGES, TYPED_ARRAYS } from "../../../codegen/ir/integers.ts";
import { literal } from "./integers.ts";
import type { Scope } from "./scope.ts";
import { anyType, declaration, indented, returning, statements } from "./statements.ts";
import { BOOL, INTS, isInt, isReference, number, VOID, type Member, type Type } from "./types.ts";
import type { Signature } from "./types.ts";
import { effect, fresh, part, value } from "./values.ts";

// What a program declares at its top level. Each may use only what came before it, so nothing
// recurses by accident.

function introduce(s: Scope, type: Type): string[] {
  const lines = declaration(s, type, true);
  s.types.push(type);
  if (s.dice.chance(0.6)) lines.push(...declaration(s, type, true));
  return lines;
}

function member(s: Scope, name: string, isFixed = false): Member {
  const type = anyType(s);
  return { name, type, writable: !isFixed && (!isReference(type) || s.dice.chance(0.35)) };
}

export function arrayType(s: Scope): string[] {
  const { dice } = s;
  const length = dice.pick([2, 2, 3, 4]);
  if (dice.chance(0.5)) {
    const [name, storage] = dice.pick([...TYPED_ARRAYS]);
    const type = { ...number(STORAGES[storage]), wraps: true };
    const element = { name: "", type, writable: true };
    return introduce(s, { kind: "array", name, element, length, isTyped: true });
  }
  const element = member(s, "");
  const count = isReference(element.type) ? 2 : length;
  return introduce(s, { kind: "array", name: `(${element.type.name})[]`, element, length: count });
}

/** Constants, which go to flash. */
export function table(s: Scope): string[] {
  const { dice } = s;
  const arrayOf = (type: Type, length: number): Type => {
    return {
      kind: "array",
      name: `readonly (${type.name})[]`,
      element: { name: "", type },
      length,
    };
  };
  const row = dice.oneOf<Type>(
    [3, () => dice.pick(INTS)],
    [1, () => arrayOf(dice.pick(INTS), 2)],
    [
      1,
      (type = dice.pick(INTS)) => ({
        kind: "object",
        name: `{ readonly v: ${type.name} }`,
        members: [{ name: "v", type }],
      }),
    ],
  );
  const type = arrayOf(row, isInt(row) ? dice.pick([2, 4, 9]) : 2);
  const name = s.name();
  const line = `const ${name}: ${type.name} = ${fresh(s, -1, type)};`;
  s.variables.push({ name, type, lasts: true });
  s.types.push(type);
  return [line];
}

export function nullableType(s: Scope): string[] | undefined {
  const inner = s.dice.pick(s.types.filter(({ kind }) => kind === "object" || kind === "array"));
  return inner && introduce(s, { kind: "nullable", name: `${inner.name} | null`, inner });
}

export function interfaceType(s: Scope): string[] {
  const name = s.typeName();
  const members: Member[] = [];
  s.dice.several(1, 3, () => members.push(member(s, s.memberName(members))));
  const fields = members.map((each) => `${each.name}: ${each.type.name}`).join("; ");
  return [`interface ${name} { ${fields} }`, ...introduce(s, { kind: "object", name, members })];
}

export function enumeration(s: Scope): string[] {
  const name = s.typeName();
  const { text, min } = literal(s, { min: -300, max: 70_000 });
  s.variables.push({ name: `${name}.HIGH`, type: number({ min: min + 1, max: min + 1 }) });
  return [`enum ${name} { LOW = ${text}, HIGH }`];
}

function signature(s: Scope, mayOmit: boolean): Signature {
  const parameters = s.dice.several(0, 3, () => anyType(s));
  const required = mayOmit ? s.dice.between(0, parameters.length) : parameters.length;
  const result = s.dice.oneOf([5, () => s.dice.pick(INTS)], [2, () => VOID], [4, () => anyType(s)]);
  const makes = mayOmit && isReference(result) && s.dice.chance(0.7);
  const list = parameters.map((type, at) => `p${at}: ${type.name}`).join(", ");
  return {
    kind: "function",
    name: `((${list}) => ${result.name})`,
    parameters,
    required,
    result,
    makes,
  };
}

/** `head(parameters): result { … }` */
function callable(s: Scope, head: string, type: Signature, self?: Type): string[] {
  const write = () => {
    if (self) s.variables.push({ name: "this", type: self });
    const parameters = type.parameters.map((each, at) => {
      const initial = at < type.required ? "" : ` = ${value(s, 1, each, true)}`;
      const name = s.variableName();
      s.variables.push({ name, type: each, writable: true });
      return `${name}: ${each.name}${initial}`;
    });
    const result = head.startsWith("set ") ? "" : `: ${type.result.name}`;
    const body = statements(s, 1, 0, 3);
    if (type.makes)
      body.push(
        `return ${s.dice.chance(0.5) ? fresh(s, 1, type.result) : value(s, 1, type.result)};`,
      );
    else if (type.result !== VOID) body.push(returning(s));
    return [`${head}(${parameters.join(", ")})${result} {`, ...indented(body), "}"];
  };
  return s.nested(write, { result: type.result, jumps: [] });
}

export function namedFunction(s: Scope): string[] {
  const [name, type] = [s.name(), signature(s, true)];
  const tag = s.dice.chance(0.15) ? [s.dice.pick(["/** @hot */", "/** @inline */"])] : [];
  const lines = [...tag, ...callable(s, `function ${name}`, type)];
  s.variables.push({ name, type, onlyCalled: true, lasts: true });
  return lines;
}

export function recursiveFunction(s: Scope): string[] {
  const [name, levels, result] = [s.name(), s.name(), s.dice.pick(INTS)];
  const depth = number({ min: 0, max: 3 });
  const write = () => {
    s.variables.push({ name: levels, type: depth });
    const base = `if (${levels} <= 0) ${returning(s)}`;
    const before = statements(s, 0, 0, 2);
    s.variables.push({ name: `${name}(${levels} - 1)`, type: result });
    const rest = `const ${levels}Less = ${name}(${levels} - 1);`;
    s.variables.push({ name: `${levels}Less`, type: result });
    return [base, ...before, rest, returning(s)];
  };
  const body = s.nested(write, { result, jumps: [] }, false);
  const type: Type = { kind: "function", name: "", parameters: [depth], required: 1, result };
  s.variables.push({ name, type, onlyCalled: true, lasts: true });
  return [`function ${name}(${levels}: number): ${result.name} {`, ...indented(body), "}"];
}

export function functionValues(s: Scope): string[] {
  const type = signature(s, false);
  const names = [s.name(), s.name()];
  const lines = names.flatMap((name) => callable(s, `function ${name}`, type));
  s.variables.push(...names.map((name) => ({ name, type, lasts: true })));
  return [...lines, ...introduce(s, type)];
}

export function classType(s: Scope): string[] {
  const { dice } = s;
  const name = s.typeName();
  const members: Member[] = [];
  const parameters = dice.several(0, 2, () => dice.pick([...INTS, BOOL]));
  const required = dice.between(0, parameters.length);
  const type: Type = { kind: "object", name, members, parameters, required };
  const add = (made: Member) => (members.push(made), made.name);
  const inside = <T>(write: () => T) =>
    s.nested(() => (s.variables.push({ name: "this", type }), write()), { result: VOID }, false);

  const statics = dice.several(0, 1, () => {
    const [field, held] = [s.name(), dice.pick(INTS)];
    s.variables.push({ name: `${name}.${field}_`, type: held, writable: true });
    return `static ${field}_: ${held.name} = ${literal(s, held.range).text};`;
  });
  const fields = dice.several(1, 3, () => {
    const field = member(s, s.memberName(members));
    const initial = inside(() => part(s, 1, field));
    return `${add(field)}: ${field.type.name} = ${initial};`;
  });
  const properties = parameters.map((each, at) => {
    const constant = isInt(each) ? literal(s, each.range).text : "true";
    const field = add({ name: `${s.name()}Given`, type: each, writable: true });
    return `public ${field}: ${each.name}${at < required ? "" : ` = ${constant}`}`;
  });
  const body = inside(() => dice.several(0, 2, () => `${effect(s, 1)};`));
  const constructor = [`constructor(${properties.join(", ")}) {`, ...indented(body), "}"];

  const accessors = dice.several(0, 1, () => {
    const [field, held] = [s.memberName(members), dice.pick(INTS)];
    const shape = { kind: "function", name: "" } as const;
    const lines = [
      ...callable(s, `get ${field}`, { ...shape, parameters: [], required: 0, result: held }, type),
      ...callable(
        s,
        `set ${field}`,
        { ...shape, parameters: [held], required: 1, result: VOID },
        type,
      ),
    ];
    add({ name: field, type: held, writable: true });
    return lines;
  });
  const methods = dice.several(0, 2, () => {
    const method = { name: s.memberName(members), type: signature(s, true), onlyCalled: true };
    const lines = callable(s, method.name, method.type, type);
    add(method);
    return lines;
  });
  const all = [statics, fields, constructor, accessors, methods].flat(2);
  return [`class ${name} {`, ...indented(all), "}", ...introduce(s, type)];
}

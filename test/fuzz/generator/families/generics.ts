import { introduce } from "../declarations.ts";
import { callable, signatureOf } from "../functions.ts";
import { newClass, selfWith } from "../objects.ts";
import type { Family, Scope } from "../scope.ts";
import { INTS, VOID, type Member, type Sequence, type Signature, type Type } from "../types.ts";
import { anyType, braced } from "../values.ts";
import { calls } from "./calls.ts";
import { inheritance } from "./inheritance.ts";
import { listOf } from "./lists.ts";

/** The types that a generic declaration is written in terms of, for one choice of its parameter. */
interface Terms {
  item: Type;
  list: Sequence;
}
type Role = keyof Terms | Type;

const resolved = (role: Role, terms: Terms): Type =>
  typeof role === "string" ? terms[role] : role;

function termsFor(s: Scope, item: Type): Terms {
  const known = s.types.find((each) => each.kind === "list" && (each as Sequence).element === item);
  return { item, list: (known as Sequence) ?? listOf(s, item) };
}

/** A type parameter. One that extends an object's type has its members. */
function parameterTerms(s: Scope): [Terms, string, () => Type] {
  const name = s.typeName();
  const bound = s.dice.chance(0.3)
    ? s.dice.pick(s.types.filter(({ kind }) => kind === "object"))
    : undefined;
  const item: Type = {
    kind: "parameter",
    name,
    rank: s.nextRank(),
    members: bound?.members,
    show: () => [],
  };
  const argument = () => bound ?? anyType(s);
  return [termsFor(s, item), bound ? `<${name} extends ${bound.name}>` : `<${name}>`, argument];
}

/** A signature that can be spelt for any terms. Its first parameter gives a value of the type. */
function genericSignature(s: Scope): (terms: Terms) => Signature {
  const role = () => s.dice.pick<Role>(["item", "item", "list", s.dice.pick(INTS)]);
  const [parameters, result] = [
    ["item" as Role, ...s.dice.several(0, 2, role)],
    s.dice.chance(0.8) ? role() : VOID,
  ];
  return (terms) =>
    signatureOf(
      s,
      parameters.map((each) => resolved(each, terms)),
      resolved(result, terms),
    );
}

const inSight =
  (s: Scope, { item, list }: Terms) =>
  () =>
    void (s.types = [...s.types, item, list]);

function genericFunction(s: Scope): string[] {
  const [name, [terms, head, argument], spelt] = [s.name(), parameterTerms(s), genericSignature(s)];
  const lines = callable(s, `function ${name}${head}`, spelt(terms), { hide: inSight(s, terms) });
  for (const item of [argument(), argument()]) {
    const isInferred =
      !item.rank &&
      item.kind !== "bool" &&
      item.kind !== "choice" &&
      !spelt(terms).parameters.includes(terms.list);
    const callee = isInferred && s.dice.chance(0.5) ? name : `${name}<${item.name}>`;
    s.declare({ type: spelt(termsFor(s, item)), onlyCalled: true }, callee);
  }
  return lines;
}

function genericClass(s: Scope): string[] {
  const [name, [terms, head, argument], spelt] = [
    s.typeName(),
    parameterTerms(s),
    genericSignature(s),
  ];
  const fields = ({ item, list }: Terms): Member[] => [
    { name: "kept", type: item, writable: true },
    { name: "others", type: list, writable: true },
  ];
  const lines = braced(`class ${name}${head}`, [
    `others: ${terms.list.name} = [];`,
    `constructor(public kept: ${terms.item.name}) {}`,
    ...callable(s, "take", spelt(terms), {
      self: selfWith(s, fields(terms)),
      hide: inSight(s, terms),
    }),
  ]);
  const uses = s.dice.several(1, 2, () => {
    const given = termsFor(s, argument());
    const members = [...fields(given), { name: "take", type: spelt(given), onlyCalled: true }];
    const construct = signatureOf(s, [given.item], VOID);
    return introduce(s, newClass(s, `${name}<${given.item.name}>`, construct, members));
  });
  return [...lines, ...uses.flat()];
}

export const generics: Family = {
  needsPool: true,
  declarations: (s) => [
    [3, () => genericFunction(s)],
    [2, () => genericClass(s)],
  ],
  // Without room, these are the calls of functions and of methods.
  statements: (s) => [...calls.statements!(s, 0), ...inheritance.statements!(s, 0)],
};

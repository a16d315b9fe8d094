// Calls through an interface, to unrelated classes and to object literals.
import { introduce } from "../declarations.ts";
import { parameterList, signature, signatureOf } from "../functions.ts";
import { addFields, declared, newClass, objectType, someFields, type Class } from "../objects.ts";
import type { Family, Scope } from "../scope.ts";
import { fieldsOf, VOID, type Type } from "../types.ts";
import { braced, part } from "../values.ts";
import { implementation, inheritance, methodsOf, ownField } from "./inheritance.ts";
import { withClassShown, type Base } from "./inheritance.ts";

/** Its fields lie in another order than the next one's. */
function implementer(s: Scope, shape: Type): [Class, string[]] {
  const type = newClass(s, s.typeName(), signatureOf(s, [], VOID));
  const fields = [...ownField(s), ...fieldsOf(shape)];
  const body = addFields(s, type, s.dice.chance(0.5) ? fields : fields.toReversed());
  type.members.push(...methodsOf(shape));
  body.push(...methodsOf(shape).flatMap((method) => implementation(s, type, method)));
  const clause = s.dice.chance(0.7) ? ` implements ${shape.name}` : "";
  return [type, braced(`class ${type.name}${clause}`, body)];
}

function literal(s: Scope, depth: number, shape: Type): string {
  const hide = () => {
    s.hideFrom(shape.rank!);
    const isSeen = (each) => each.isGlobal || s.has("closures");
    s.variables = s.variables.filter((each) => !/^(this|super)\b/.test(each.name) && isSeen(each));
    s.types = s.types.filter(({ kind }) => kind !== "parameter");
  };
  const fields = fieldsOf(shape).map((each) => `${each.name}: ${part(s, depth, each)}`);
  const methods = methodsOf(shape).map((method) =>
    implementation(s, shape, method, hide)
      .map((line) => line.trim())
      .join(" "),
  );
  return `{ ${[...fields, ...methods].join(", ")} }`;
}

function interfaceWithMethods(s: Scope): string[] {
  const members = someFields(s, 1);
  const method = { name: s.memberName(members), type: signature(s, false), onlyCalled: true };
  const head = `${method.name}(${parameterList(method.type)}): ${method.type.result.name}`;
  const shape = objectType(s, s.typeName(), [...members, method]);
  const lines = [`interface ${shape.name} { ${[...members.map(declared), head].join("; ")} }`];
  const classes = s.dice.several(1, 2, () => {
    const [type, written] = implementer(s, shape);
    lines.push(...written);
    return type;
  });
  const make = (s: Scope, depth: number) => {
    const isLiteral = depth >= 0 && s.depth > 0 && s.dice.chance(0.3);
    return s.cast(
      isLiteral ? literal(s, depth, shape) : s.dice.pick(classes).make!(s, depth),
      base,
    );
  };
  const base: Base = { ...shape, classes, make };
  return [...lines, ...introduce(s, withClassShown(base))];
}

export const interfaces: Family = {
  ...inheritance,
  declarations: (s) => [[2, () => interfaceWithMethods(s)]],
};

// Programs that run for many frames, making objects and dropping them, in cycles too.
import { introduce } from "../declarations.ts";
import { signatureOf } from "../functions.ts";
import { interfaceType, newClass } from "../objects.ts";
import { pathTo, placeOf } from "../paths.ts";
import type { Family, Scope } from "../scope.ts";
import { VOID } from "../types.ts";
import { anyType, fresh, show, value } from "../values.ts";
import { listOf, LONGEST, steadyList } from "./lists.ts";

function linkedClass(s: Scope): string[] {
  const [name, held] = [s.typeName(), anyType(s)];
  const members = [{ name: "held", type: held, writable: true }];
  const type = { ...newClass(s, name, signatureOf(s, [held], VOID), members), kind: "link" };
  type.show = (s, text) =>
    [text, `${text}.next.next`].flatMap((each) => show(s, `${each}.held`, held));
  const line = `class ${name} { next: ${name} = this; constructor(public held: ${held.name}) {} }`;
  const initial = fresh(s, 0, type);
  s.types.push(type);
  return [line, `let ${s.declare({ type, writable: true })}: ${name} = ${initial};`];
}

/** Links a new object in front, and closes the ring behind the third. */
function linking(s: Scope): string[] | undefined {
  const head = placeOf(s, -9, ({ kind }) => kind === "link");
  if (!head) return undefined;
  const made = s.name();
  return [
    `const ${made} = ${fresh(s, 1, head.type)};`,
    `${made}.next = ${head.name};`,
    `${made}.next.next.next = ${made};`,
    `${head.name} = ${made}${s.dice.pick(["", "", ".next"])};`,
  ];
}

function queueing(s: Scope): string[] | undefined {
  const list = steadyList(s);
  if (!list) return undefined;
  const drop = s.dice.pick(["shift()", "splice(1, 2)", "length = 1"]);
  return [
    `${list.name}.push(${s.bare(fresh(s, 1, list.type.element))});`,
    `if (${list.name}.length >= ${LONGEST}) ${list.name}.${drop};`,
  ];
}

export const churn: Family = {
  needsPool: true,
  declarations: (s) => [
    [2, () => linkedClass(s)],
    [2, () => [...interfaceType(s), ...introduce(s, listOf(s, s.types.at(-1)!))]],
  ],
  statements: (s) => [
    [10, () => linking(s)],
    [10, () => queueing(s)],
    [
      6,
      (place = placeOf(s, 1, ({ isReference }) => !!isReference)) =>
        place && [`${place.name} = ${fresh(s, 1, place.type)};`],
    ],
    [
      1,
      (link = pathTo(s, 0, "link")) => link && [`${link.name}.next = ${value(s, 0, link.type)};`],
    ],
  ],
};

import { introduce } from "../declarations.ts";
import { callable, lambda, signature, signatureOf } from "../functions.ts";
import { placeOf, pathTo } from "../paths.ts";
import type { Family, Scope } from "../scope.ts";
import { statements } from "../statements.ts";
import { INTS, upTo, type Signature, type Type } from "../types.ts";
import { braced, fresh, value } from "../values.ts";
import { calling, innerFunction } from "./calls.ts";
import { listOf, LONGEST, steadyList } from "./lists.ts";

const isClosure = (type: Type) => type.kind === "function" && !!type.make;

function closureType(s: Scope): string[] {
  const type = signature(s, false);
  type.isReference = true;
  type.make = (s, depth) =>
    s.cast(lambda(s, Math.max(depth, 1), type.parameters, type.result, { escapesAs: type }), type);
  const lines = introduce(s, type);
  if (s.dice.chance(0.5)) lines.push(...maker(s, type));
  if (s.dice.chance(0.4)) lines.push(...introduce(s, listOf(s, type)));
  return lines;
}

/** A function whose closure outlives its parameters. */
function maker(s: Scope, made: Type): string[] {
  const type = signatureOf(
    s,
    s.dice.several(1, 2, () => s.dice.pick(INTS)),
    made,
  );
  const name = s.name();
  const lines = callable(s, `function ${name}`, { ...type, makes: true });
  s.declare({ type, onlyCalled: true }, name);
  return lines;
}

/** Keeps a new closure somewhere that outlasts this block. */
function keeping(s: Scope): string[] | undefined {
  const list = steadyList(s);
  if (list && isClosure(list.type.element))
    return [
      `if (${list.name}.length < ${LONGEST}) ${list.name}.push(${s.bare(fresh(s, 1, list.type.element))});`,
    ];
  const place = placeOf(s, 0, isClosure);
  return place && [`${place.name} = ${s.bare(fresh(s, 1, place.type))};`];
}

/** Each turn has a binding of its own, which the turn may still change after the capture. */
function keepingEachTurn(s: Scope): string[] | undefined {
  const write = () => {
    const turn = s.declare({ type: upTo(9) }, s.name());
    const initial = value(s, 1, INTS[0]);
    const local = `let ${s.declare({ type: INTS[0], writable: true }, s.name())} = ${initial};`;
    const kept = keeping(s);
    const after = kept && [
      ...statements(s, 0, 0, 1),
      ...(s.dice.chance(0.3) ? [`${turn}++;`] : []),
    ];
    return (
      after && braced(`for (let ${turn} = 0; ${turn} < 3; ${turn}++)`, [local, ...kept, ...after])
    );
  };
  return s.nested(write, { jumps: [...s.jumps, { kind: "loop" }] }, false);
}

export const closures: Family = {
  needsPool: true,
  declarations: (s) => [[6, () => closureType(s)]],
  statements: (s, room) => [
    [5, () => s.depth > 0 && keeping(s)],
    [3, () => room > 0 && keepingEachTurn(s)],
    [
      6,
      (found = pathTo<Signature>(s, 1, "function")) => found && calling(s, found.name, found.type),
    ],
    [
      2,
      () => {
        if (room <= 0) return undefined;
        const [lines, call] = innerFunction(s);
        return [...lines, ...statements(s, 0, 0, 1), ...call()];
      },
    ],
  ],
};

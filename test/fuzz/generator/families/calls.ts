// Overloads and functions in blocks. The family also turns on, elsewhere: functions that declare
// too few parameters, patterns in parameters, callbacks with locals, and several labels.
import { arrayType } from "../arrays.ts";
import { callable, functionValues, namedFunction, parameterList, signature } from "../functions.ts";
import { fitted, opaque } from "../integers.ts";
import { interfaceType } from "../objects.ts";
import type { Family, Scope } from "../scope.ts";
import { block, statements } from "../statements.ts";
import { VOID, type Signature } from "../types.ts";
import { argumentsFor, braced, condition, indented, show } from "../values.ts";

function overloaded(s: Scope): string[] {
  const [name, type] = [s.name(), signature(s, false)];
  const count = s.dice.between(0, type.parameters.length);
  const overloads = type.parameters.length - count + 1;
  const heads = Array.from({ length: overloads }, (_, more) => {
    const list = parameterList({ ...type, parameters: type.parameters.slice(0, count + more) });
    return `function ${name}(${list}): ${type.result.name};`;
  });
  const lines = callable(s, `function ${name}`, type, { count });
  s.declare({ type, onlyCalled: true, lasts: true }, name);
  return [...heads, ...lines];
}

/** Statements that call a function and log its result. */
export function calling(s: Scope, callee: string, type: Signature): string[] {
  const call = `${callee}(${argumentsFor(s, 1, type)})`;
  if (type.result === VOID) return [`${call};`];
  const name = s.name();
  return [`const ${name}: ${type.result.name} = ${call};`, ...show(s, name, type.result)];
}

/** Declares a function inside another. Gives its lines, and a way to call it. */
export function innerFunction(s: Scope, name = s.name()): [string[], () => string[]] {
  const hide = () => {
    const isSeen = (each) => each.isGlobal || (s.has("closures") && !each.isNarrowed);
    s.variables = s.variables.filter((each) => each.name !== "this" && isSeen(each));
    s.types = s.types.filter(({ kind }) => kind !== "parameter");
  };
  const type = s.nested(() => (hide(), signature(s, true)), {}, false);
  const lines = callable(s, `function ${name}`, type, { hide });
  s.declare({ type, onlyCalled: true, lasts: true }, name);
  return [lines, () => calling(s, name, type)];
}

/** It may hide a function from further out, and be called above its declaration. */
function inBlock(s: Scope): string[] {
  const isFunction = ({ name, type, onlyCalled }) =>
    onlyCalled && type.kind === "function" && !/\W/.test(name);
  const outer = s.dice.pick(s.variables.filter(isFunction));
  const head = `if (${condition(s, 1)})`;
  const body = s.nested(
    () => {
      s.variables = s.variables.filter((each) => each !== outer);
      const [lines, call] = innerFunction(s, outer?.name);
      const uses = [...call(), ...statements(s, 0, 0, 1)];
      return s.dice.chance(0.5) ? [...lines, ...uses] : [...uses, ...lines];
    },
    {},
    false,
  );
  return [...braced(head, body), ...(outer ? calling(s, outer.name, outer.type as Signature) : [])];
}

function inSwitch(s: Scope): string[] {
  const head = `switch (${opaque(fitted(s, 1, { min: 0, max: 1 }))})`;
  const write = () => {
    const [lines, call] = innerFunction(s);
    const first = [...lines, ...braced("", block(s, 0)), "break;"];
    return ["case 0:", ...indented(first), "default:", ...indented(call())];
  };
  return braced(head, s.nested(write, { jumps: [...s.jumps, { kind: "switch" }] }, false));
}

export const calls: Family = {
  declarations: (s) => [
    [3, () => overloaded(s)],
    [3, () => functionValues(s)],
    [3, () => [...(s.dice.chance(0.5) ? interfaceType : arrayType)(s), ...namedFunction(s)]],
  ],
  statements: (s, room) => {
    const callee = s.dice.pick(s.variables.filter(({ type }) => type.kind === "function"));
    return [
      [4, () => callee && calling(s, callee.name, callee.type as Signature)],
      [3, () => room > 0 && inBlock(s)],
      [1, () => room > 0 && inSwitch(s)],
    ];
  },
};

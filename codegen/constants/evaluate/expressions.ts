import { literal } from "../../hir/build.ts";
import type { Assignment, Expr, ExprOf, NewArray, Place, Variable } from "../../hir/nodes.ts";
import { compute, MODULAR, WRAPPING } from "./arithmetic.ts";
import { runBuiltin, textOf } from "./builtins.ts";
import { isSame, MOST_ELEMENTS, type Machine } from "./machine.ts";
import { behaviourOf, classAt, entriesOf, hasBehaviour, keyIn, lineageOf } from "./members.ts";
import { newObject, newRecord, read, write } from "./members.ts";
import { as, conforming, giveUp, isCompound, isTruthy, number, type Value } from "./values.ts";

export function evaluate(machine: Machine, expression: Expr, wraps: boolean): Value {
  const { operands } = expression;
  const operand = (at: number): Value => machine.value(operands[at]);
  const all = (): Value[] => operands.map((each) => machine.value(each));
  switch (expression.kind) {
    case "literal":
      return expression.value;
    case "local":
      return valueOfVariable(
        expression.variable,
        machine.valuesWith(expression.variable).get(expression.variable),
      );
    case "global": {
      const declared = machine.surroundings.find(expression.key);
      return declared.kind === "variable"
        ? machine.surroundings.valueOf(declared.variable)
        : declared;
    }
    case "index": {
      const [, key] = operands;
      const side = key.kind === "builtin" ? ["left", "right"].indexOf(key.name) : -1;
      if (side >= 0) return as("cursor", machine.value(key.operands[0])).pair![side];
      return load(machine, expression, all());
    }
    case "member":
      return load(machine, expression, all());
    case "operation":
      return operation(machine, expression, wraps);
    case "assign":
      return assignment(machine, expression);
    case "call":
    case "new":
    case "method":
      return call(machine, expression, all());
    case "closure":
      return { kind: "function", fn: expression.fn, scope: machine.scope };
    case "builtin":
      return runBuiltin(machine, expression.name, all());
    case "array":
      return array(machine, expression);
    case "record":
      return newRecord(machine, expression);
    case "collection": {
      const [keys, values] = [machine.newArray([]), machine.newArray([])];
      return { kind: "map", owner: machine.owner, keys, values, cursors: [] };
    }
    case "contents": {
      const entries = entriesOf(machine, operand(0));
      return machine.newArray(entries.map((entry) => entry[expression.of === "keys" ? 0 : 1]));
    }
    case "text":
      return textOf(machine, all());
    case "sequence":
      machine.run(expression.statements);
      return machine.value(operands[0], wraps);
    case "conditional":
      return machine.value(operands[isTruthy(operand(0)) ? 1 : 2], wraps);
    case "fallback": {
      const left = operand(0);
      return KEEPS_LEFT[expression.operator](left) ? left : operand(1);
    }
    case "present":
      return operand(0) ?? giveUp();
    case "ask":
      return ask(machine, expression, operand(0));
    case "hasKey":
      return ask(machine, { question: "in", name: keyIn(operand(0)) }, operand(1));
    case "delete":
      return delete machine.own(as("object", operand(0))).fields[keyIn(operand(1))];
    case "facade":
      return expression.binding.isConstant && expression.result.kind === "libraryEnum"
        ? { kind: "opaque", source: { ...expression, node: undefined } }
        : giveUp();
    case "toEnum": {
      const value = operand(0);
      if (isCompound(value)) return value;
      return {
        kind: "opaque",
        source: { ...expression, operands: [literal(value)], node: undefined },
      };
    }
    case "merge":
    case "isInstance":
    case "never":
    case "refused":
    case "spread":
      return giveUp();
  }
}

const KEEPS_LEFT: Record<ExprOf<"fallback">["operator"], (left: Value) => boolean> = {
  "&&": (left) => !isTruthy(left),
  "||": isTruthy,
  "??": (left) => left != null,
  default: (left) => left !== undefined,
};

function valueOfVariable(variable: Variable, value: Value): Value {
  return value === undefined && variable.startsUnset ? giveUp() : value;
}

/** `parts` are the place's object and key. */
function load(machine: Machine, place: Place, [whole, key]: Value[]): Value {
  if (place.kind === "index") return read(machine, whole, key, place.missing);
  if (place.kind !== "member") return machine.value(place);
  const missing = place.isOptional ? "undefined" : (place.missing ?? "fault");
  return read(machine, whole, place.name, missing, place.from);
}

function assignment(machine: Machine, { operands, operator, step }: Assignment): Value {
  const place = operands[0] as Place;
  if (place.kind === "global") giveUp();
  const parts = place.operands.map((each) => machine.value(each));
  const [whole, key] = parts;
  const wraps = isCompound(whole) && whole.kind === "array" && !!whole.storage;
  const old = operator && load(machine, place, parts);
  const given = machine.value(operands[1], wraps || (!!operator && WRAPPING.has(operator)));
  const value = operator ? compute(machine, operator, old, given, wraps) : given;
  if (place.kind === "local")
    machine.valuesWith(place.variable).set(place.variable, conforming(value, place.variable.hint));
  else if (place.kind === "member") write(machine, whole, place.name, value, place.from);
  else write(machine, whole, key, value);
  return step === "postfix" ? old : value;
}

function operation(
  machine: Machine,
  { operator, operands }: ExprOf<"operation">,
  wraps: boolean,
): Value {
  const partsWrap = WRAPPING.has(operator) || (wraps && MODULAR.has(operator));
  const a = machine.value(operands[0], partsWrap);
  if (operator === "&&" || operator === "||")
    return isTruthy(KEEPS_LEFT[operator](a) ? a : machine.value(operands[1]));
  if (operator === "truthy" || operator === "!") return isTruthy(a) === (operator === "truthy");
  if (operator === "isAbsent") return a == null;
  const b = operands.length > 1 ? machine.value(operands[1], partsWrap) : 0;
  if (operator === "===" || operator === "!==") return isSame(a, b) === (operator === "===");
  if (operator === "isSame") return isSame(a, b) || Object.is(a, b);
  if (operator === "looseEquals") return isSame(a, b) || (a == null && b == null);
  return compute(machine, operator, a, b, wraps);
}

function call(
  machine: Machine,
  use: ExprOf<"call" | "new" | "method">,
  [first, ...values]: Value[],
): Value {
  if (use.kind === "new") {
    const made = newObject(machine, { class: as("class", first).class });
    machine.call(made.class!.init, undefined, values, made);
    return made;
  }
  if (use.kind === "method") {
    const { name, from } = use;
    const object = as("object", first);
    const method =
      name === "constructor"
        ? classAt(machine, from ?? giveUp()).init
        : behaviourOf(machine, object, "methods", name, from);
    if (method) return machine.call(method, object.scope, values, object);
  }
  const callee = use.kind === "method" ? read(machine, first, use.name, "fault", use.from) : first;
  const { fn, scope } = as("function", callee);
  if ((use.restAt ?? -1) !== fn.parameters.findIndex(({ isRest }) => isRest)) giveUp();
  return machine.call(fn, scope, values);
}

function array(machine: Machine, source: NewArray): Value {
  const { operands, storage, isMixed } = source;
  const made = (items: Value[]): Value => ({ ...machine.newArray(items, source), isMixed, source });
  const item = (each: Expr): Value => machine.value(each, !!storage);
  if (source.form === "table") return made([...source.values]);
  if (source.form === "elements") return made(operands.map(item));
  if (source.form === "gathered")
    return made(
      operands.flatMap((each) =>
        each.kind === "spread"
          ? Array.from(as("array", item(each.operands[0])).items)
          : [item(each)],
      ),
    );
  const length = number(machine.value(operands[0]));
  if (!Number.isInteger(length) || length < 0 || length > MOST_ELEMENTS || source.hasGaps) giveUp();
  if (source.form !== "generated")
    return made(Array(length).fill(operands[1] ? item(operands[1]) : 0));
  const elementAt = (_: unknown, at: number): Value =>
    machine.within(machine.scope, () => (machine.declare(source.index, at), item(operands[1])));
  return made(Array.from({ length }, elementAt));
}

function ask(
  machine: Machine,
  { question, name }: Pick<ExprOf<"ask">, "question" | "name">,
  value: Value,
): boolean {
  if (question === "instanceof")
    return (
      isCompound(value) &&
      value.kind === "object" &&
      lineageOf(machine, value.class).some(({ key }) => key === name)
    );
  const object = as("object", value);
  if (question === "in") return hasBehaviour(object) ? giveUp() : keyIn(name) in object.fields;
  return (
    !!behaviourOf(machine, object, "methods", name) ||
    read(machine, object, name, "undefined") != null
  );
}

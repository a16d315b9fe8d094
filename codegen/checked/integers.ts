import { ts } from "ts-morph";
import { bySlot, type Flow } from "../analysis/flows.ts";
import type { Analysed } from "../analysis/index.ts";
import { EITHER32, fits, includes, INT32, STORAGES, type Range } from "../ir/integers.ts";
import type { Expr, Operation, Program } from "../ir/nodes.ts";
import type { Slot } from "../ir/types.ts";
import { alternativesOf, sourceSlot, walkProgram } from "../ir/walk.ts";
import { isAssignment, withoutCasts } from "../source/syntax.ts";
import { Bounds, isFromFraction, mayOverflow } from "./bounds.ts";
import { originOf, type Places } from "./places.ts";
import type { Plan } from "./plan.ts";

/** The range that a value must be in, and what a fault calls the thing that takes it. */
interface Limit extends Range {
  holder: string;
}

const constantsOf = ({ holder, min, max }: Limit): [string, number, number] => [
  JSON.stringify(holder),
  min,
  max,
];

const MAKES_NEGATIVE_ZERO = new Set(["*", "%", "negate", "trunc/", "floor/"]);

function hasFractions(program: Program): boolean {
  let has = false;
  walkProgram(program, {
    expression: ({ type }) =>
      (has ||= ("element" in type ? type.element.type : type).kind === "double"),
  });
  return has;
}

/** Plans the checks that keep each integer within what the C++ has room for. */
export class IntegerChecks {
  private readonly bounds: Bounds;
  private readonly inflows: Map<Slot, Flow[]>;
  /** The parameters of the source that each slot stands for. */
  private readonly parameters = new Map<Slot, ts.Node[]>();

  constructor(
    private readonly plan: Plan,
    private readonly places: Places,
    private readonly analysed: Analysed,
  ) {
    this.bounds = new Bounds(analysed.signedness);
    this.inflows = bySlot(analysed.flows);
    for (const { slot, node } of [...analysed.program.bodies.keys()].flatMap((fn) => fn.parameters))
      if (node) this.parameters.set(slot, [...(this.parameters.get(slot) ?? []), node.parent]);
  }

  /** In separate passes, so that what makes a value is checked before what takes it. */
  planAll(): void {
    const { program, flows, signedness } = this.analysed;
    walkProgram(program, {
      expression: (each) => each.kind === "operation" && this.checkResult(each),
    });
    walkProgram(program, { expression: (each) => this.checkOperands(each) });
    if (hasFractions(program)) walkProgram(program, { expression: (each) => this.dropSign(each) });
    for (const flow of flows) {
      const { type, declared, unchecked } = flow.slot;
      if (type.kind !== "int" || flow.wraps || flow.how === "probe") continue;
      // The compiler's temporaries hold any exact integer.
      if (unchecked && !declared) continue;
      const holder = declared ? `${declared.startsWith("u") ? "a" : "an"} ${declared}` : "a number";
      this.checkRange(flow.value, { holder, ...signedness.limitOfSlot(flow.slot) }, flow);
    }
  }

  private checkResult(value: Operation): void {
    if (!mayOverflow(value, this.analysed.signedness)) return;
    const limit = this.analysed.signedness.limitOfResult(value);
    if (fits(this.bounds.beforeCheck(value), limit)) return;
    const helper = limit === INT32 ? "int32" : "exact";
    if (value.node) return this.places.checkInteger(this.places.at(value, value.node), helper);
    // Arithmetic with no node counts positions in an array, and cannot overflow.
    const operand = isFromFraction(value) && this.places.of(value.operands[0]);
    if (operand)
      this.places.check(operand, "within", ...constantsOf({ ...INT32, holder: "a position" }));
  }

  /**
   * The IR asks for one zero where an integer becomes a fraction, but the source does not show every
   * such place: `Float32Array.from(integers)` has none. So no -0 is made in the first place.
   */
  private dropSign(value: Expr): void {
    const { plan, places } = this;
    const { node, type } = value;
    const maySign =
      value.kind === "literal"
        ? value.isNegativeZero
        : value.kind === "operation" && MAKES_NEGATIVE_ZERO.has(value.operator);
    if (!maySign || !node || type.kind !== "int" || places.isSharedWithFractions(node)) return;
    if (!isAssignment(node)) return places.check({ node }, "oneZero");
    const target = withoutCasts(node.left);
    if (!plan.stores.has(target))
      plan.stores.set(target, (text) => plan.check("oneZero", node, text));
  }

  private checkOperands(user: Expr): void {
    const { operands, type } = user;
    const [first, second] = operands;
    if ("binding" in user)
      return operands.forEach((each) =>
        this.checkRange(each, { holder: "a library argument", ...EITHER32 }),
      );
    if (user.kind !== "operation") return;
    const { operator } = user;
    const divides = operator === "%" || operator === "trunc/" || operator === "floor/";
    if (divides && type.kind === "int" && includes(this.bounds.of(second), 0)) {
      const place = this.places.of(second);
      // Only what stands for a value that no run can have is not in the source.
      if (place) this.places.checkInteger(place, "divisor");
    }
    if (operator === "toEnum" && type.kind === "libraryEnum")
      this.checkRange(first, { ...STORAGES[type.storage], holder: `a ${type.cpp}` });
  }

  private checkRange(value: Expr, limit: Limit, flow?: Flow, seen = new Set<Slot>()): void {
    if (value.type.kind !== "int" || fits(this.bounds.of(value), limit)) return;
    const place = this.places.of(value);
    if (place) return this.places.checkInteger(place, "within", ...constantsOf(limit));
    if (flow && this.checkOnArrival(flow, limit)) return;
    const origin = originOf(value);
    const sources = alternativesOf(origin);
    if (sources[0] !== origin)
      return sources.forEach((each) => this.checkRange(each, limit, flow, seen));
    const array = this.arrayBehind(origin);
    if (array) return this.places.check({ node: array }, "allWithin", ...constantsOf(limit));
    // What the compiler passes on unseen is checked where it comes from.
    const slot = sourceSlot(origin);
    if (!slot || seen.has(slot)) return;
    seen.add(slot);
    for (const each of this.inflows.get(slot) ?? []) this.checkRange(each.value, limit, each, seen);
  }

  /** Checks a value that the source does not show, where it arrives. False, if that cannot be seen. */
  private checkOnArrival({ slot, how, container, holder }: Flow, limit: Limit): boolean {
    const { plan, places } = this;
    const constants = constantsOf(limit);
    if (how === "argument") {
      const parameters = this.parameters.get(slot) ?? [];
      for (const node of parameters) places.checkInteger({ node }, "within", ...constants);
      return parameters.length > 0;
    }
    const made = container ?? (holder && originOf(holder));
    const node = made && "origin" in made && made.origin?.as === "value" && made.origin.node;
    if (!node || !(ts.isExpression(node) || ts.isBindingElement(node))) return false;
    if (made.kind === "allocate" && made.form === "record") {
      const key = JSON.stringify(made.fields.find((each) => each.slot === slot)?.name);
      plan.wrap(node, [key, ...constants].join(), (text) => {
        const held = plan.local();
        const checked = plan.check("within", node, ...constants, `${held}[${key}]`);
        return plan.inOrder(`${held} = ${text}`, checked, held);
      });
    } else if (made.type.kind === "array" || made.type.kind === "list")
      places.check({ node }, "allWithin", ...constants);
    else return false;
    return true;
  }

  /** The array in the source that an element is read from. */
  private arrayBehind(value: Expr): ts.Node | undefined {
    if (value.kind !== "element") return undefined;
    const [array] = value.operands;
    return this.places.of(array)?.node ?? this.arrayBehind(originOf(array));
  }
}

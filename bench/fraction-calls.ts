// What one operation on fractions costs: ours, and the toolchain's for `double` and `float`.
import { defaultRun, measure, type Measured } from "./subjects.ts";
import { withSupport } from "./with-support.ts";

export type Real = "gbts::Double" | "double" | "float";

/** Ours, and then plain C++ where it differs by more than `gbts::`. `n` is an integer. */
const CALLS: Record<string, [ours: string, plain?: string]> = {
  "+": ["result = a + b"],
  "*": ["result = a * b"],
  "/": ["result = a / b"],
  "%": ["result = gbts::fmod(a, b)"],
  "<": ["whole = a < b"],
  "from an integer": ["result = n"],
  "floor to an integer": ["whole = gbts::floorToInt(a)", "whole = floor(a)"],
  "round to an integer": ["whole = gbts::roundToInt(a)", "whole = floor(a + Real(0.5))"],
  sqrt: ["result = gbts::sqrt(b)"],
  hypot: ["result = gbts::hypot(a, b)"],
  sin: ["result = gbts::sin(a)"],
  cos: ["result = gbts::cos(a)"],
  tan: ["result = gbts::tan(a)"],
  atan2: ["result = gbts::atan2(a, b)"],
  exp: ["result = gbts::exp(a)"],
  log: ["result = gbts::ln(b)", "result = log(b)"],
  pow: ["result = gbts::pow(b, a)"],
};

const OPERANDS = 64;

/** Evenly spread, in no order: `a` from -10 to 10, and `b` from 0 to 10. */
function operands(): string {
  const spread = (at: number, step: number): number => ((at + 1) * step) % 1;
  const rows = Array.from({ length: OPERANDS }, (_, at) => {
    const a = spread(at, Math.SQRT2) * 20 - 10;
    return `{Real(${a}), Real(${spread(at, Math.LN2) * 10}), ${Math.round(a * 30)}}`;
  });
  return rows.join(",\n");
}

/** Frame 1 only moves the operands, and each later frame makes one call on all of them. */
function sketchOf(real: Real, statements: string[]): string {
  const functions = ["result = a", ...statements].map(
    (statement) => `[](const Operands& in) {
      const auto &a = in.a, &b = in.b; const int32_t& n = in.n; (void)a, (void)b, (void)n;
      ${statement};
    }`,
  );
  const code = `
    using Real = ${real};
    struct Operands { Real a, b; int32_t n; } operands[] = {${operands()}};
    Real result;
    int32_t whole, frame;
    void (*calls[])(const Operands&) = {${functions.join(",\n")}};`;
  return `${withSupport(code)}
    void setup() { gb.begin(); }
    void loop() {
      gb.waitForUpdate();
      for (const game::Operands& each : game::operands) game::calls[game::frame](each);
      game::frame++;
    }`;
}

export function measureCalls(real: Real, statements: string[]): Promise<Measured> {
  return measure(sketchOf(real, statements), defaultRun(statements.length + 1));
}

/** Mean cycles of each statement, beyond those of copying a number. */
export function cyclesEach({ frameCycles: [idle, ...busy] }: Measured): number[] {
  return busy.map((cycles) => Math.round((cycles - idle) / OPERANDS));
}

export async function callCycles(real: Real): Promise<Record<string, number>> {
  const statements = Object.values(CALLS).map(([ours, plain]) =>
    real === "gbts::Double" ? ours : (plain ?? ours.replace("gbts::", "")),
  );
  const cycles = cyclesEach(await measureCalls(real, statements));
  return Object.fromEntries(Object.keys(CALLS).map((name, at) => [name, cycles[at]]));
}

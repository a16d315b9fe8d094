// The whole API of codegen/support/numbers/, beside what each part means.
import { portableMath } from "../../../common/math/index.ts";

/** For a result that the emulator has checked to be an integer of 32 bits, signed or not. */
const ifItFits = (cpp: string, round: (x: number) => number) => ({
  [`a > -2147483649.0 && a < 4294967296.0 ? ${cpp}(a) : 0`]: (a) =>
    a > -2147483649 && a < 4294967296 ? round(a) | 0 : 0,
});

export const ARITHMETIC = {
  "a + b": (a, b) => a + b,
  "a - b": (a, b) => a - b,
  "a * b": (a, b) => a * b,
  "a / b": (a, b) => a / b,
  "gbts::sqrt(a)": (a) => Math.sqrt(a),
  "(a < b) + 2 * (a <= b) + 4 * (a == b) + 8 * (a != b) + 16 * (a >= b) + 32 * (a > b)": (a, b) =>
    +(a < b) + 2 * +(a <= b) + 4 * +(a === b) + 8 * +(a !== b) + 16 * +(a >= b) + 32 * +(a > b),
  "gbts::fround(a)": (a) => Math.fround(a),
  "gbts::toInt32(a)": (a) => a | 0,
  "uint32_t(gbts::toInt32(b))": (_, b) => b >>> 0,
  ...ifItFits("gbts::floorToInt", Math.floor),
  ...ifItFits("gbts::ceilToInt", Math.ceil),
  ...ifItFits("gbts::roundToInt", Math.round),
  ...ifItFits("gbts::truncToInt", Math.trunc),
};

export const EXACT_FUNCTIONS = {
  "gbts::fmod(a, b)": (a, b) => a % b,
  "a * 0.25": (a) => a * 0.25,
  "1024 * a": (a) => 1024 * a,
  "a / 8": (a) => a / 8,
  "a / -2": (a) => a / -2,
  "gbts::floor(a)": (a) => Math.floor(a),
  "gbts::ceil(a)": (a) => Math.ceil(a),
  "gbts::trunc(a)": (a) => Math.trunc(a),
  "gbts::roundHalfUp(a)": (a) => Math.round(a),
  "gbts::fabs(a)": (a) => Math.abs(a),
  "gbts::fsign(a)": (a) => Math.sign(a),
  "gbts::fmin(a, b)": (a, b) => Math.min(a, b),
  "gbts::fmax(a, b)": (a, b) => Math.max(a, b),
  "gbts::isNaN(a)": (a) => Number.isNaN(a),
  "gbts::isFinite(a)": (a) => Number.isFinite(a),
  "gbts::isInteger(a)": (a) => Number.isInteger(a),
  "gbts::isSafeInteger(a)": (a) => Number.isSafeInteger(a),
  "gbts::isTruthy(a)": (a) => Boolean(a),
  "gbts::fabs(a) < 9e18 ? gbts::truncToInt64(a) + int8_t(gbts::toInt32(b)) : 0": (a, b) =>
    Math.abs(a) < 9e18 ? Number(BigInt(Math.trunc(a)) + BigInt((b << 24) >> 24)) : 0,
};

/** `a` holds the two factors' words, and `b` is the divisor. A result that does not fit is a fault. */
const productOver = (cpp: string, divisor: string, round: (x: number) => number) => ({
  [`gbts::fabs(gbts::Double(int32_t(a.bits())) * int32_t(a.bits() >> 32) / ${divisor}) < 4294967295.0
    ? gbts::${cpp}(a.bits(), a.bits() >> 32, ${divisor}) : 0`]: (a, b) => {
    const [first, second] = new Int32Array(Float64Array.of(a).buffer);
    const ratio = (first * second) / (Number(divisor) || b);
    return Math.abs(ratio) < 4294967295 ? round(ratio) | 0 : 0;
  },
});

export const PRODUCTS = Object.assign(
  {},
  ...["gbts::toInt32(b)", "65536", "1000"].flatMap((divisor) => [
    productOver("floorOfProductOver", divisor, Math.floor),
    productOver("truncOfProductOver", divisor, Math.trunc),
  ]),
);

export const MATH = {
  ...Object.fromEntries(
    Object.entries(portableMath).map(([name, twin]) =>
      twin.length === 1
        ? [`gbts::${name === "log" ? "ln" : name}(a)`, twin]
        : [`gbts::${name}(a, b)`, twin],
    ),
  ),
  "gbts::hypot(a, b, 3)": (a, b) => portableMath.hypot(a, b, 3),
  "gbts::hypot(0.1, a, b, a)": (a, b) => portableMath.hypot(0.1, a, b, a),
};

/** `b` is from 0 to 100. */
export const PRINTING = {
  "gbts::NumberText(a)": (a) => String(a),
  "gbts::FixedText(a, gbts::toInt32(b))": (a, b) => a.toFixed(b),
  "gbts::PrecisionText(a, gbts::toInt32(b) % 100 + 1)": (a, b) => a.toPrecision((b % 100) + 1),
};

/** Past 2^53, JavaScript leaves a radix such as 7 to the engine, so the test stops there. */
const limited = (x: number, radix: number) =>
  [7, 36].includes(radix) ? Math.max(Math.min(x, 9e15), -9e15) : x;

export const PARSING = {
  "gbts::parseNumber(text)": (text) => Number(text),
  "gbts::parseFloat(text)": (text) => parseFloat(text),
  [`b == 7 || b == 36 ? gbts::fmax(gbts::fmin(gbts::parseInt(text, gbts::toInt32(b)), 9e15), -9e15)
    : gbts::parseInt(text, gbts::toInt32(b))`]: (text, b) => limited(parseInt(text, b), b),
};

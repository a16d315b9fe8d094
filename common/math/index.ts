import { acos, asin, atan, atan2 } from "./angles.ts";
import { cosh, exp, expm1, sinh, tanh } from "./exponentials.ts";
import { acosh, asinh, atanh, log, log10, log1p, log2 } from "./logarithms.ts";
import { cbrt, hypot, pow } from "./powers.ts";
import { cos, sin, tan } from "./sines.ts";

/**
 * The functions of `Math` whose results JavaScript leaves to the engine. These give the same bits
 * in every engine, and the same as codegen/support/numbers/math/ on the console.
 */
export const portableMath = {
  ...{ sin, cos, tan, asin, acos, atan, atan2 },
  ...{ sinh, cosh, tanh, asinh, acosh, atanh },
  ...{ exp, expm1, log, log2, log10, log1p },
  ...{ pow, cbrt, hypot },
} satisfies Partial<Math>;

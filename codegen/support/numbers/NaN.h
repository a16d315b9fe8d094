constexpr Double NaN = __builtin_nan("");

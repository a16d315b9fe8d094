constexpr Double Infinity = __builtin_inf();

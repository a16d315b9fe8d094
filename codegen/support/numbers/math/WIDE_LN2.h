constexpr Wide WIDE_LN2 = {0xb17217f7d1cf79ac, 0, false};

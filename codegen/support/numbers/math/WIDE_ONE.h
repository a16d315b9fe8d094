constexpr Wide WIDE_ONE = {Ieee::MINUS, 1, false};

constexpr Nothing NULL_VALUE = Nothing::null();

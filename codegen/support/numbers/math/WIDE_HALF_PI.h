constexpr Wide WIDE_HALF_PI = {0xc90fdaa22168c235, 1, false};

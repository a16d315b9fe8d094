// Taylor's series for e^x, which suffices for a magnitude up to 0.75.
constexpr uint64_t EXPONENTIAL_TERMS[] = {
    overFactorial(18), overFactorial(17), overFactorial(16), overFactorial(15), overFactorial(14),
    overFactorial(13), overFactorial(12), overFactorial(11), overFactorial(10), overFactorial(9),
    overFactorial(8),  overFactorial(7),  overFactorial(6),  overFactorial(5),  overFactorial(4),
    overFactorial(3),  overFactorial(2),  overFactorial(1),  overFactorial(0)};

// 1 / n!, as a fraction of 2^64.
constexpr uint64_t overFactorial(int32_t n) { return n < 2 ? ~0ull : overFactorial(n - 1) / n; }

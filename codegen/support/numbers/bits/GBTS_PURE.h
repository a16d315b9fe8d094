// One copy of a function whose result depends on its operands alone, so that equal calls can merge.
#define GBTS_PURE __attribute__((noinline, const)) inline

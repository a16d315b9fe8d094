// A function of Thumb instructions alone. Two 64-bit operands arrive in r1:r0 and r3:r2, and the
// result leaves in r1:r0. Each has a twin in C++ for other processors.
#define GBTS_ASSEMBLY __attribute__((naked, noinline, const)) inline

// The module-level variables that may point into the pool, and then null.
extern void* const poolRoots[];

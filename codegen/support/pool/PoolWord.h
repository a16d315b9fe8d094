// The collector reads the pointers of every type as this.
typedef uintptr_t __attribute__((may_alias)) PoolWord;

// A new object in the pool, whose fields are zero.
template <typename T>
GBTS_INLINE T* make() {
  T* const object = &(new PoolObject<T>)->value;
  // The cell was zero already. This keeps the compiler from taking the fields for garbage.
  asm("" : "+m"(*object));
  return object;
}

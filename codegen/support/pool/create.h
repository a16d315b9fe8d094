// `new T(…)`, in the pool.
template <typename T, typename... Arguments>
GBTS_INLINE T* create(Arguments... arguments) {
  T* const object = make<T>();
  object->construct(arguments...);
  return object;
}

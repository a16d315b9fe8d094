struct Gathering {
  template <typename Value>
  GBTS_INLINE static int32_t count(const Value&) {
    return 1;
  }
  template <typename Item>
  GBTS_INLINE static int32_t count(const Spread<Item>& part) {
    return part.count;
  }

  template <typename T, typename Value>
  GBTS_INLINE static T* put(T* target, const Value& value) {
    *target = gbts::castLike(target, value);
    return target + 1;
  }
  template <typename T, typename Item>
  GBTS_INLINE static T* put(T* target, const Spread<Item>& part) {
    return gbts::putItems(target, part.items, part.count);
  }
};

// `[a, b, ...more]`, in the pool.
template <typename T, typename... Parts>
GBTS_INLINE Span<T> gather(Parts&&... parts) {
  int32_t length = 0;
  const bool counted[] = {true, (length += Gathering::count(parts), true)...};
  const Span<T> whole = makeArray<T>(length);
  T* target = whole.data;
  const bool done[] = {true, (target = Gathering::put(target, parts), true)...};
  (void)counted, (void)done, (void)target;
  return whole;
}

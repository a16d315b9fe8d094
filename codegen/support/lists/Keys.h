// How keys are compared, by SameValueZero, and what may be looked up among them.
template <typename K, typename = void>
struct Keys {
  using Wanted = K;
  static bool mayHold(K) { return true; }
  static bool isSame(K a, K b) { return a == b || (differ(a, a) && differ(b, b)); }
  static K stored(K key) { return withOneZero(key, 0); }

 private:
  static bool differ(K a, K b) { return a != b; }
  template <typename Fraction, typename = decltype(Fraction().value * 0.5), typename = decltype(Fraction(0.5))>
  static K withOneZero(Fraction key, int) {
    return key == 0 ? K(0) : key;
  }
  static K withOneZero(K key, long) { return key; }
};

template <typename K>
struct Keys<K, decltype(void(K() % 2))> {
  using Wanted = int64_t;
  GBTS_INLINE static bool mayHold(int64_t key) { return key == K(key); }
  GBTS_INLINE static bool isSame(K a, K b) { return a == b; }
  GBTS_INLINE static K stored(K key) { return key; }
};

template <typename T>
struct Keys<T*> {
  using Wanted = const T*;
  GBTS_INLINE static bool mayHold(const T*) { return true; }
  GBTS_INLINE static bool isSame(const T* a, const T* b) { return a == b; }
  GBTS_INLINE static T* stored(T* key) { return key; }
};

template <>
struct Keys<const char*> {
  using Wanted = const char*;
  GBTS_INLINE static bool mayHold(const char*) { return true; }
  GBTS_INLINE static bool isSame(const char* a, const char* b) { return isSameText(a, b); }
  GBTS_INLINE static const char* stored(const char* key) { return key; }
};

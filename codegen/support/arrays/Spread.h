template <typename T>
struct Spread {
  const T* items;
  int32_t count;
};

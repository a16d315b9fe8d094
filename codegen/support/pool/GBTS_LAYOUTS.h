// GCC gives the offsets of a struct with a base or a virtual method, though C++ does not promise to.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
#define GBTS_FIELD(type, name) __builtin_offsetof(type, name)

// In bytes from a cell's header, and ending in 0.
template <size_t... Offsets>
struct OffsetList {
  static constexpr uint16_t offsets[] = {uint16_t(sizeof(PoolWord) + Offsets)..., 0};
};
template <size_t... Offsets>
constexpr uint16_t OffsetList<Offsets...>::offsets[];

// The fields of a struct that may point into the pool.
template <typename T, size_t... Offsets>
struct Traced : OffsetList<Offsets...> {};

template <typename T, uint32_t Number, typename... Structs>
struct LayoutNumber {
  enum : uint32_t { value = Layout::NONE };
};
template <typename T, uint32_t Number, typename Other, typename... Structs>
struct LayoutNumber<T, Number, Other, Structs...> : LayoutNumber<T, Number + 1, Structs...> {};
template <typename T, uint32_t Number, size_t... Offsets, typename... Structs>
struct LayoutNumber<T, Number, Traced<T, Offsets...>, Structs...> {
  enum : uint32_t { value = Number };
};

template <typename... Structs>
struct LayoutTable {
  static constexpr const uint16_t* table[] = {nullptr, nullptr, nullptr, Structs::offsets...};
};
template <typename... Structs>
constexpr const uint16_t* LayoutTable<Structs...>::table[];

template <typename T, typename... Structs>
constexpr uint32_t layoutIn(LayoutTable<Structs...>) {
  return LayoutNumber<T, Layout::FIRST_STRUCT, Structs...>::value;
}

#define GBTS_LAYOUTS(...)                                                \
  template <typename GbtsStruct>                                         \
  inline uint32_t gbts::layoutOf() {                                     \
    return gbts::layoutIn<GbtsStruct>(gbts::LayoutTable<__VA_ARGS__>()); \
  }                                                                      \
  const uint16_t* const* const gbts::poolLayouts = gbts::LayoutTable<__VA_ARGS__>::table

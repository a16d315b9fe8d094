// The layout of a cell that holds elements of this type.
template <typename T, typename = void>
struct ElementLayout {
  enum : uint32_t { value = Layout::NONE };
};

template <typename T>
struct ElementLayout<T*> {
  enum : uint32_t { value = Layout::EVERY_WORD };
};

template <typename T>
struct ElementLayout<Span<T>> {
  enum : uint32_t { value = Layout::EVERY_SECOND_WORD };
};

// A list, a map or a set.
template <typename T>
struct ElementLayout<T, typename T::IsHandle> {
  enum : uint32_t { value = Layout::EVERY_WORD };
};

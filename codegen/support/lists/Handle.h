// One word that refers to a list, a map or a set in the pool. Copies refer to the same one.
template <typename Self>
struct Handle {
  using IsHandle = void;
  ListCell* cell;

  constexpr explicit Handle(ListCell* cell) : cell(cell) {}
  uintptr_t tag() const { return reinterpret_cast<uintptr_t>(cell); }
  static Self null() { return Self(reinterpret_cast<ListCell*>(uintptr_t(1))); }
  friend constexpr bool operator==(Self a, Self b) { return a.cell == b.cell; }
  friend constexpr bool operator!=(Self a, Self b) { return a.cell != b.cell; }
};

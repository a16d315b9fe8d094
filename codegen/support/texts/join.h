// An element that is undefined or null adds nothing.
struct Joining {
  static void add(TextBuilder& whole, const char* text) {
    if (uintptr_t(text) > 1) whole.add(text);
  }
  template <typename Integer, typename = decltype(static_cast<int64_t>(Integer()))>
  static void add(TextBuilder& whole, Integer value) {
    gbts::addPiece(whole, value);
  }
  static void add(TextBuilder&, Nothing) {}
  template <typename T>
  static void add(TextBuilder& whole, Optional<T> element) {
    if (element.state > 1) add(whole, element.value);
  }
  //! with: NumberText
  static void add(TextBuilder& whole, Double value) { whole.add(NumberText(value)); }
  //! end
};

template <typename Array>
inline const char* join(Array array, const char* separator = ",") {
  TextBuilder whole;
  for (int32_t i = 0; i < gbts::countOf(array); i++) {
    if (i > 0) whole.add(separator);
    Joining::add(whole, array[i]);
  }
  return whole.finish();
}

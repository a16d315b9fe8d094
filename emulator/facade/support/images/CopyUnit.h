// Copies a pixel, or several at once, as it is.
template <typename Pixels, bool KEYED, int DIRECTION>
struct CopyUnit {
  static const int TO = sizeof(Pixels), FROM = DIRECTION * TO, MOST = TO == 2 ? 8 : 4;
  const uint32_t key;

  __attribute__((always_inline)) void operator()(uint8_t* to, const uint8_t* from) const {
    typedef Pixels __attribute__((may_alias)) Value;
    const uint32_t value = *reinterpret_cast<const Value*>(from);
    if (!KEYED || value != key) *reinterpret_cast<Value*>(to) = value;
  }
};

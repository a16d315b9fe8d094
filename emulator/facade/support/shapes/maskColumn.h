// In each row, keeps some bits of a byte or a word, and sets others.
template <typename Bits>
__attribute__((noinline, optimize("O2"))) static void maskColumn(uint8_t* top, int stride, int rows,
                                                                 uint32_t set, uint32_t kept) {
  forEachRow(top, stride, rows, [=](uint8_t* pixels) __attribute__((always_inline)) {
    typedef Bits __attribute__((may_alias)) Pixels;
    Pixels& bits = *reinterpret_cast<Pixels*>(pixels);
    bits = (bits & kept) | set;
  });
}

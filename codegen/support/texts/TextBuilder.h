// Writes a text into the pool's free space, which is zero. Nothing else may be made meanwhile.
class TextBuilder {
 public:
  GBTS_INLINE TextBuilder() : out(reinterpret_cast<char*>(poolTop + 1)) { openFreeSpace(); }

  // Up to `end`, or else the whole of it.
  GBTS_INLINE void add(const char* text, const char* end = nullptr) { out = put(out, text, end); }
  GBTS_INLINE const char* finish() { return close(out); }

 private:
  char* out;

  __attribute__((noinline)) static char* put(char* out, const char* text, const char* end) {
    const char* const limit = reinterpret_cast<char*>(pool + poolWords);
    for (; text != end && *text != '\0'; text++) {
      if (out >= limit) poolIsFull();
      *out++ = *text;
    }
    return out;
  }

  __attribute__((noinline)) static const char* close(char* out) {
    const uint32_t bytes = out + 1 - reinterpret_cast<char*>(poolTop + 1);
    return static_cast<char*>(newCell(wordsFor(bytes), Layout::NONE));
  }
};

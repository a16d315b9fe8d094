// Two RGB565 pixels, or eight indexed ones. Every row of a framebuffer starts on a word.
typedef uint32_t __attribute__((may_alias)) Word;

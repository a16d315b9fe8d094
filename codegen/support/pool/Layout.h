// Which words of a cell may point into the pool. The layouts of the game's structs follow these.
struct Layout {
  enum : uint32_t { NONE, EVERY_WORD, EVERY_SECOND_WORD, FIRST_STRUCT };
};

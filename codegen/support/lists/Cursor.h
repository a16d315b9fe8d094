// A position in a map or a set that stays right while entries are deleted.
class Cursor {
 public:
  Cursor() : outer(innermost()) { innermost() = this; }
  Cursor(const Cursor&) : Cursor() {}
  ~Cursor() { innermost() = outer; }

  template <typename Entries>
  bool advance(Entries entries) {
    keys = entries.cell;
    return next++ < keys->length;
  }
  int32_t position() const { return next - 1; }

  static void noteRemoved(const ListCell* keys, int32_t start, int32_t count) {
    for (Cursor* each = innermost(); each; each = each->outer) {
      if (each->keys == keys && each->next > start) each->next -= countWithin(count, each->next - start);
    }
  }

 private:
  Cursor* const outer;
  // Older than anything that is collected while the cursor's loop runs, so it does not move.
  const ListCell* keys = nullptr;
  int32_t next = 0;

  static Cursor*& innermost() {
    static Cursor* cursor;
    return cursor;
  }
};

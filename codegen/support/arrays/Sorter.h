// A stable sort that leaves the comparing to its caller:
//   while (sorter.nextPair(array)) sorter.answer(array[sorter.left()] < array[sorter.right()]);
// Like V8 on a short array, it finds the run at the start and inserts the rest by binary search.
class Sorter {
 public:
  template <typename Array>
  bool nextPair(Array array) {
    auto* const items = array.begin();
    const int32_t length = gbts::countOf(array);
    if (next > length) return false;
    if (phase != INSERTING) {
      if (phase != RUN_ENDED && next < length) return true;
      for (int32_t a = 0, b = next - 1; isDescending && a < b; a++, b--) {
        const auto item = items[a];
        items[a] = items[b];
        items[b] = item;
      }
      phase = INSERTING;
      high = next;
    }
    if (low == high && next < length) {
      const auto item = items[next];
      for (int32_t i = next; i > low; i--) items[i] = items[i - 1];
      items[low] = item;
      low = 0;
      high = ++next;
    }
    return next < length;
  }

  int32_t left() const { return next; }
  int32_t right() const { return phase == INSERTING ? (low + high) >> 1 : next - 1; }

  // Whether the left element comes before the right one.
  void answer(bool isBefore) {
    if (phase == INSERTING) {
      const int32_t middle = right();
      if (isBefore) high = middle;
      else low = middle + 1;
    } else if (next == 1 || isBefore == isDescending) {
      isDescending = isBefore;
      next++;
    } else {
      phase = RUN_ENDED;
    }
  }

 private:
  enum : uint8_t { IN_RUN, RUN_ENDED, INSERTING } phase = IN_RUN;
  bool isDescending = false;
  // The elements before `next` are in order, and its place is from `low` to `high`.
  int32_t next = 1, low = 0, high = 0;
};

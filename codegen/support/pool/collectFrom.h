// A sliding mark-and-compact collector, for the cells from `start` on. The older cells stay where
// they are and count as roots, as do the module-level variables and the `held` words.
struct Collection {
  static constexpr uint32_t END_OF_CHAIN = 1, GARBAGE = 0xfff;

  GBTS_INLINE static uint32_t linkIn(uint32_t header) { return header << 20 >> 20; }
  GBTS_INLINE static bool hasLink(uint32_t header) { return header << 20 != 0; }
  GBTS_INLINE static PoolWord* after(PoolWord* cell, uint32_t header) {
    return cell + (header >> SIZE_SHIFT);
  }

  // A pointer is to a collected cell if it lies less than `bytes` past `first`. A marked cell has a
  // link. Those still to be scanned are chained through it, each as its place in words plus 2.
  struct Marker {
    uintptr_t first, bytes;
    uint32_t pending;

    GBTS_INLINE void operator()(PoolWord* place) {
      const uintptr_t offset = *place - first;
      if (offset >= bytes) return;
      PoolWord* const cell = reinterpret_cast<PoolWord*>(*place) - 1;
      uint32_t header = *cell;
      if (hasLink(header)) return;
      // Keeps GCC from working out the new header before the test, for which it lacks registers.
      asm volatile("" : "+r"(header));
      *cell = header + pending;
      if (header << 12 != 0) pending = offset / sizeof(PoolWord) + 2;
    }
  };

  // By now a living cell's link is the number of words by which it will move.
  struct Forwarder {
    uintptr_t first, bytes;

    GBTS_INLINE void operator()(PoolWord* place) {
      if (*place - first >= bytes) return;
      *place -= linkIn(reinterpret_cast<PoolWord*>(*place)[-1]) * sizeof(PoolWord);
    }
  };

  template <typename Visitor>
  GBTS_INLINE static void visitCell(PoolWord* cell, uint32_t header, Visitor& visit) {
    const uint32_t layout = header << 12 >> 24;
    if (layout == Layout::NONE) return;
    if (layout >= Layout::FIRST_STRUCT) {
      const uint16_t* offsets = poolLayouts[layout];
      uint32_t offset = *offsets;
      do visit(reinterpret_cast<PoolWord*>(uintptr_t(cell) + offset));
      while ((offset = *++offsets) != 0);
    } else {
      PoolWord* const end = after(cell, header);
      for (cell++; cell < end; cell += layout) visit(cell);
    }
  }

  template <typename Visitor>
  __attribute__((noinline, optimize("O2"))) static Visitor visitCells(PoolWord* cell, PoolWord* end,
                                                                      Visitor visit) {
    while (cell != end) {
      const uint32_t header = *cell;
      PoolWord* const next = after(cell, header);
      visitCell(cell, header, visit);
      cell = next;
    }
    return visit;
  }

  template <typename Visitor>
  static Visitor visitVariables(PoolWord* held, int32_t count, Visitor visit) {
    for (void* const* root = poolRoots; *root; root++) visit(static_cast<PoolWord*>(*root));
    while (count > 0) visit(held + --count);
    return visit;
  }

  __attribute__((noinline, optimize("O2"))) static void markPending(Marker marker) {
    while (marker.pending != END_OF_CHAIN) {
      PoolWord* const cell = reinterpret_cast<PoolWord*>(marker.first) + marker.pending - 3;
      const uint32_t header = *cell;
      marker.pending = linkIn(header);
      visitCell(cell, header, marker);
    }
  }

  // Notes how far each marked cell will move. Each run of the others becomes one cell, with no layout.
  __attribute__((noinline, optimize("O2"))) static void planMoves(PoolWord* cell, PoolWord* end) {
    for (uint32_t freed = 0; cell != end;) {
      uint32_t header = *cell;
      if (hasLink(header)) {
        *cell = header >> 12 << 12 | freed;
        cell = after(cell, header);
        continue;
      }
      PoolWord* const run = cell;
      do cell = after(cell, header);
      while (cell != end && !hasLink(header = *cell));
      *run = uint32_t(cell - run) << SIZE_SHIFT | GARBAGE;
      freed += cell - run;
    }
  }

  // Moves each run of living cells as a whole, and gives the end of the last.
  __attribute__((noinline, optimize("O2"))) static PoolWord* slide(PoolWord* cell, PoolWord* end) {
    for (PoolWord* target = cell;; cell = after(cell, *cell)) {
      PoolWord* const run = cell;
      const uint32_t freed = run - target;
      // The link of each living cell here is `freed`.
      for (uint32_t header; cell != end && !hasLink(header = *cell ^ freed); cell = after(cell, header)) {
        *cell = header;
      }
      if (freed > 0) copyWords(target, run, cell - run);
      target += cell - run;
      if (cell == end) return target;
    }
  }
};

__attribute__((noinline)) inline void collectFrom(PoolWord* start, PoolWord* held, int32_t count) {
  PoolWord* const end = poolTop;
  const uintptr_t first = uintptr_t(start + 1), bytes = uintptr_t(end) - uintptr_t(start);
  Collection::Marker marker = {first, bytes, Collection::END_OF_CHAIN};
  marker = Collection::visitVariables(held, count, marker);
  Collection::markPending(Collection::visitCells(pool, start, marker));
  Collection::planMoves(start, end);
  const Collection::Forwarder forwarder = {first, bytes};
  Collection::visitCells(pool, end, Collection::visitVariables(held, count, forwarder));
  releaseFrom(Collection::slide(start, end));
}

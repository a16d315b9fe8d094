// A sliding mark-and-compact collector, for the cells from `start` on. The older cells stay where
// they are and count as roots, as do the module-level variables and the `held` words.
struct Collection {
  static constexpr uint32_t LINK_BITS = 0xfff;

  // A pointer is to one of the collected cells if it lies less than `bytes` past `first`.
  // A marked cell's link is not zero. Those still to be scanned are chained through it.
  struct Marker {
    uintptr_t first, bytes;
    uint32_t pending;

    GBTS_INLINE void operator()(PoolWord* place) {
      const uintptr_t offset = *place - first;
      if (offset >= bytes) return;
      PoolWord* const cell = reinterpret_cast<PoolWord*>(*place) - 1;
      const uint32_t header = *cell;
      if (header << 20 != 0) return;
      *cell = header | pending;
      if (header << 12 != 0) pending = offset / sizeof(PoolWord) + 1;
    }
  };

  // By now a marked cell's link is where it will lie, counted from 1.
  struct Forwarder {
    uintptr_t first, bytes;

    GBTS_INLINE void operator()(PoolWord* place) {
      if (*place - first >= bytes) return;
      const uint32_t header = reinterpret_cast<PoolWord*>(*place)[-1];
      *place = first + ((header << 20 >> 20) - 1) * sizeof(PoolWord);
    }
  };

  template <typename Visitor>
  GBTS_INLINE static void visitCell(PoolWord* cell, uint32_t header, Visitor& visit) {
    const uint32_t layout = header << 12 >> 24;
    if (layout >= Layout::FIRST_STRUCT) {
      const uint16_t* offsets = poolLayouts[layout];
      uint32_t offset = *offsets;
      do visit(reinterpret_cast<PoolWord*>(uintptr_t(cell) + offset));
      while ((offset = *++offsets) != 0);
    } else if (layout != Layout::NONE) {
      PoolWord* const end = cell + (header >> SIZE_SHIFT);
      for (PoolWord* place = cell + 1; place < end; place += layout) visit(place);
    }
  }

  template <typename Visitor>
  __attribute__((noinline)) static Visitor visitCells(PoolWord* cell, PoolWord* end, Visitor visit) {
    while (cell != end) {
      const uint32_t header = *cell;
      visitCell(cell, header, visit);
      cell += header >> SIZE_SHIFT;
    }
    return visit;
  }

  template <typename Visitor>
  static Visitor visitVariables(PoolWord* held, int32_t count, Visitor visit) {
    for (void* const* root = poolRoots; *root; root++) visit(static_cast<PoolWord*>(*root));
    while (count > 0) visit(held + --count);
    return visit;
  }

  __attribute__((noinline)) static void markPending(Marker marker) {
    while (marker.pending != LINK_BITS) {
      PoolWord* const cell = reinterpret_cast<PoolWord*>(marker.first) + marker.pending - 2;
      const uint32_t header = *cell;
      marker.pending = header << 20 >> 20;
      visitCell(cell, header, marker);
    }
  }

  // Gives each marked cell its new place, and makes one cell of each run of the others.
  __attribute__((noinline)) static void assignPlaces(PoolWord* cell, PoolWord* end) {
    uint32_t place = 1;
    while (cell != end) {
      uint32_t header = *cell;
      if (header << 20 != 0) {
        *cell = header >> 12 << 12 | place;
        place += header >> SIZE_SHIFT;
        cell += header >> SIZE_SHIFT;
        continue;
      }
      PoolWord* const run = cell;
      do cell += header >> SIZE_SHIFT;
      while (cell != end && (header = *cell) << 20 == 0);
      *run = uint32_t(cell - run) << SIZE_SHIFT;
    }
  }

  __attribute__((noinline)) static PoolWord* slide(PoolWord* cell, PoolWord* end) {
    PoolWord* target = cell;
    while (cell != end) {
      const uint32_t header = *cell;
      const uint32_t size = (header >> SIZE_SHIFT) * sizeof(PoolWord);
      if (header << 20 != 0) {
        *cell = header >> 12 << 12;
        if (target != cell) copyWords(target, cell, size);
        target = reinterpret_cast<PoolWord*>(uintptr_t(target) + size);
      }
      cell = reinterpret_cast<PoolWord*>(uintptr_t(cell) + size);
    }
    return target;
  }
};

__attribute__((noinline)) inline void collectFrom(PoolWord* start, PoolWord* held, int32_t count) {
  PoolWord* const end = poolTop;
  const uintptr_t first = uintptr_t(start + 1), bytes = uintptr_t(end) - uintptr_t(start);
  Collection::Marker marker = {first, bytes, Collection::LINK_BITS};
  marker = Collection::visitVariables(held, count, marker);
  Collection::markPending(Collection::visitCells(pool, start, marker));
  Collection::assignPlaces(start, end);
  const Collection::Forwarder forwarder = {first, bytes};
  Collection::visitCells(pool, end, Collection::visitVariables(held, count, forwarder));
  releaseFrom(Collection::slide(start, end));
}

// Copies elements to memory that they do not overlap, and gives the end of the copy.
template <typename T, typename From>
inline T* putItems(T* target, const From* source, int32_t count) {
  for (; count > 0; count--, target++) *target = gbts::castLike(target, *source++);
  return target;
}

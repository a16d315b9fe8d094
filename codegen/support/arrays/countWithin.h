// How many elements `splice` takes, when it is asked for `count` and `available` follow its start.
inline int32_t countWithin(int32_t count, int32_t available) {
  return count < 0 ? 0 : count < available ? count : available;
}

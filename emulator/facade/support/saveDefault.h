constexpr SaveDefault saveDefault(uint16_t block, uint8_t type, int32_t value, const void* data,
                                  uint32_t length) {
  return type == SAVETYPE_INT ? SaveDefault{block, type, {.ival = value}, 0}
                              : SaveDefault{block, type, {.ptr = data}, length};
}

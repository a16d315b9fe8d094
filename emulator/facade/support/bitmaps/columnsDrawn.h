// Of a row's last byte, the library draws as many bits as it ought to leave out.
inline int columnsDrawn(uint32_t width) {
  return (width + 7) / 8 * 8 - width % 8;
}

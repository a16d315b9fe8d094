// One text of these strings, integers and booleans.
template <typename... Pieces>
GBTS_INLINE const char* concat(const Pieces&... pieces) {
  TextBuilder whole;
  const bool done[] = {true, (gbts::addPiece(whole, pieces), true)...};
  (void)done;
  return whole.finish();
}

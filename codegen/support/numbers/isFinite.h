GBTS_INLINE bool isFinite(Double x) { return !Ieee::isSpecial(x.bits()); }

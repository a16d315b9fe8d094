GBTS_INLINE Double log2(Double x) { return logarithmOf(x, wideLog2); }

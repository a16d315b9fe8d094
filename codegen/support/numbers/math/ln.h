GBTS_INLINE Double ln(Double x) { return logarithmOf(x, wideLn); }

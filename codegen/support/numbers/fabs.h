GBTS_INLINE Double fabs(Double x) { return __builtin_fabs(x.value); }

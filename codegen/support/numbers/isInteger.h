inline bool isInteger(Double x) { return isFinite(x) && trunc(x).bits() == x.bits(); }

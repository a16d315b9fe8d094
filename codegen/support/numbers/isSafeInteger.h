inline bool isSafeInteger(Double x) { return Ieee::exponentField(x.bits()) < 1076 && isInteger(x); }

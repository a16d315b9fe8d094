inline bool isNaN(Double x) { return Ieee::isInvalid(x.bits()); }

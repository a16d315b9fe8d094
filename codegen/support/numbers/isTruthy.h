inline bool isTruthy(Double x) { return !Ieee::isZero(x.bits()) && !isNaN(x); }

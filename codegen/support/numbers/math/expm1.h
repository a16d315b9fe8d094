inline Double expm1(Double x) { return isTruthy(x) ? nearest(wideExpm1(widen(x))) : x; }

inline Double fsign(Double x) { return !isTruthy(x) ? x : x.hasMinus() ? -1.0 : 1.0; }

inline Double exp(Double x) { return isNaN(x) ? x : nearest(wideExp(widen(x))); }

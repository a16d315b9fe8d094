// sqrt(1 - x^2), in a form that stays precise near 1.
inline Wide otherSide(const Wide& x) { return wideRoot((WIDE_ONE - x) * (WIDE_ONE + x)); }

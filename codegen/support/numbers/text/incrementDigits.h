// Adds 1 to the last of `count` digits. 999 becomes 100, and gives 1 to add to the point.
inline int32_t incrementDigits(char* digits, int32_t count) {
  while (count > 0) {
    if (digits[--count]++ != '9') return 0;
    digits[count] = '0';
  }
  digits[0] = '1';
  return 1;
}

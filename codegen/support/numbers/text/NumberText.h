// String(x).
struct NumberText {
  char characters[26];

  explicit NumberText(Double x) { spellShortest(characters, x); }
  const char* text() const { return characters; }
  operator const char*() const { return characters; }
};

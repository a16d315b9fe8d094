// In a replacement, $& stands for what was found, $` and $' for what is before and after it, and
// $$ for a dollar sign.
inline void addReplacement(TextBuilder& whole, const char* replacement, const char* text,
                           const char* found, const char* wanted) {
  while (const char* const dollar = strchr(replacement, '$')) {
    whole.add(replacement, dollar);
    replacement = dollar + 2;
    if (dollar[1] == '&') whole.add(wanted);
    else if (dollar[1] == '`') whole.add(text, found);
    else if (dollar[1] == '\'') whole.add(found + strlen(wanted));
    else {
      whole.add("$");
      if (dollar[1] != '$') replacement--;
    }
  }
  whole.add(replacement);
}

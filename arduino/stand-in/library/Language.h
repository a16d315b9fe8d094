#pragma once

#include <Print.h>

namespace Gamebuino_Meta {

// The languages that a console's settings offer, with the real library's numbers.
enum class LangCode { en = 40, fr = 47, de = 51, es = 146 };

struct MultiLang {
  const LangCode code;
  const char *str;
};

class Language {
 public:
  static LangCode getCurrentLang();
  static void setCurrentLang(LangCode code);
  static const char *get(const MultiLang *texts, uint8_t count);
  template <uint8_t N>
  static const char *get(const MultiLang (&texts)[N]) {
    return get(texts, N);
  }
};

class Print_Language : public Print {
 public:
  using Print::print;
  using Print::println;
  void print(const MultiLang *texts, uint8_t count) { print(Language::get(texts, count)); }
  void println(const MultiLang *texts, uint8_t count) { println(Language::get(texts, count)); }
  template <uint8_t N>
  void print(const MultiLang (&texts)[N]) {
    print(texts, N);
  }
  template <uint8_t N>
  void println(const MultiLang (&texts)[N]) {
    println(texts, N);
  }
};

}  // namespace Gamebuino_Meta

using Gamebuino_Meta::MultiLang;
const Gamebuino_Meta::LangCode LANG_EN = Gamebuino_Meta::LangCode::en;
const Gamebuino_Meta::LangCode LANG_FR = Gamebuino_Meta::LangCode::fr;
const Gamebuino_Meta::LangCode LANG_DE = Gamebuino_Meta::LangCode::de;
const Gamebuino_Meta::LangCode LANG_ES = Gamebuino_Meta::LangCode::es;

#include "Language.h"

namespace Gamebuino_Meta {

static LangCode language = LangCode::en;

LangCode Language::getCurrentLang() { return language; }
void Language::setCurrentLang(LangCode code) { language = code; }

const char *Language::get(const MultiLang *texts, uint8_t count) {
  const char *fallback = count ? texts[0].str : nullptr;
  for (const MultiLang *text = texts; text < texts + count; text++) {
    if (text->code == language) return text->str;
    if (text->code == LangCode::en) fallback = text->str;
  }
  return fallback;
}

}  // namespace Gamebuino_Meta

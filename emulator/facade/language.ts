import { Fault } from "../../common/fault.ts";
import { machine } from "./machine.ts";

/**
 * A language that the console can be set to.
 * @cpp Gamebuino_Meta::LangCode
 * @storage i32
 */
export type LangCode = { readonly language: string };

/** @cpp LANG_EN */
export const LANG_EN: LangCode = { language: "en" };
/** @cpp LANG_FR */
export const LANG_FR: LangCode = { language: "fr" };
/** @cpp LANG_DE */
export const LANG_DE: LangCode = { language: "de" };
/** @cpp LANG_ES */
export const LANG_ES: LangCode = { language: "es" };

const CODES = { en: LANG_EN, fr: LANG_FR, de: LANG_DE, es: LANG_ES };

/**
 * A text in one language. A table of them holds its translations.
 * @cpp MultiLang
 * @literal {$code, $str}
 * @size 8
 */
export interface MultiLang {
  readonly code: LangCode;
  readonly str: string;
}

export class Language {
  /**
   * The language that the player has chosen in the console's settings.
   * @cpp $this.getCurrentLang()
   * @reads
   */
  getCurrentLang(): LangCode {
    return CODES[machine.language];
  }

  /**
   * The translation in the console's language, else the English one, else the first.
   * @cpp $this.get($translations, $translations.length)
   * @reads
   */
  get(translations: readonly MultiLang[]): string {
    return translate(translations);
  }
}

export function translate(translations: readonly MultiLang[]): string {
  const { length } = translations;
  if (length < 1 || length > 255) {
    throw new Fault(`a table of translations needs 1 to 255 entries, and this one has ${length}`);
  }
  const exact = translations.find(({ code }) => code === CODES[machine.language]);
  const english = translations.filter(({ code }) => code === LANG_EN).pop();
  return (exact ?? english ?? translations[0]).str;
}

import { gb, LANG_FR } from "gamebuino-ts";

/**
 * The text in the console's language. A line of the screen holds 19 characters. Three pixels are
 * too few for É and î, so the French does without them.
 */
export function tr(english: string, french: string): string {
  return gb.language.getCurrentLang() === LANG_FR ? french : english;
}

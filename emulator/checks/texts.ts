import * as reasons from "./reasons.ts";
import type { Run, Site } from "./run.ts";

// The console keeps a string as UTF-8, which has no place for half of a surrogate pair.

const LONE_SURROGATE = /\p{Surrogate}/u;

export function textChecks(run: Run) {
  function checkPosition(site: Site, text: string, index: number): void {
    if (!(index >= 0 && index < text.length))
      run.fail(site, reasons.badIndex(index, text.length, "string"));
  }

  return {
    charCodeAt(site: Site, text: string, index: number): number {
      checkPosition(site, text, Math.trunc(index));
      return text.charCodeAt(index);
    },

    charAt(site: Site, text: string, index: number): string {
      checkPosition(site, text, index);
      return text.charAt(index);
    },

    /** `wide` has the characters above U+00FF of which the sketch has a string each. */
    character(site: Site, wide: string, text: string | undefined): string | undefined {
      if (text && text > "\xff" && !wide.includes(text) && [...text].length === 1)
        run.fail(site, reasons.wideCharacter(text.codePointAt(0)!));
      return text;
    },

    wellFormed<T extends string | string[]>(site: Site, result: T): T {
      if (LONE_SURROGATE.test(String(result))) run.fail(site, reasons.halfCharacter());
      return result;
    },

    changeCase(site: Site, method: "toUpperCase" | "toLowerCase", text: string): string {
      const changed = text.match(/[^ -~À-Þà-þ]/gu)?.find((each) => each[method]() !== each);
      if (changed) run.fail(site, reasons.foreignCase(changed));
      return text[method]();
    },
  };
}

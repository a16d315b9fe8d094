// Whatever a string or a comment holds, it must stay one in C++.

/** Control characters, and those that an editor or a compiler takes for layout. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufeff]/gu;

const ESCAPES: Record<string, string> = {
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  // As two bytes, so that it does not end the string.
  "\0": "\\300\\200",
};

function escaped(character: string): string {
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, "0")}`;
  return ESCAPES[character] ?? [...Buffer.from(character)].map(octal).join("");
}

export function quoted(text: string): string {
  const body = text.replace(/["\\]/g, "\\$&").replace(INVISIBLE, escaped);
  // Two question marks start a trigraph.
  return `"${body.replace(/(?<=\?)\?/g, "\\?")}"`;
}

export function commentLine(text: string): string {
  const code = (character: string): string =>
    character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  const visible = text
    .trimEnd()
    .replace(INVISIBLE, (character) => (character === "\t" ? "\t" : `<U+${code(character)}>`));
  // A backslash at the end, or its trigraph, would swallow the next line.
  return /(\\|\?\?\/)$/.test(visible) ? `//${visible} //` : `//${visible}`;
}

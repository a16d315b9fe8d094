// The one place where the bytes of a user's file become text.

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** UTF-8, or UTF-16 with its byte order mark. The mark is dropped, and a bad byte is U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** The same, but nothing at all if a byte is bad. */
export function decodeValidText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** For formats older than UTF-8, whose files are often in Windows-1252. A mark overrules that. */
export function decodeLegacyText(bytes: Uint8Array): string {
  const hasMark = encodingOf(bytes) !== "utf-8" || bytes.subarray(0, 3).join() === "239,187,191";
  if (hasMark) return decodeText(bytes);
  return decodeValidText(bytes) ?? new TextDecoder("windows-1252").decode(bytes);
}

// The entries of a FAT folder: one with a short name for each file, after those of its long name.

export const ENTRY_BYTES = 32;
const [FILE, FOLDER, LONG_NAME, VOLUME_LABEL] = [0x20, 0x10, 0x0f, 0x08];
const [NO_MORE, DELETED] = [0, 0xe5];
const [LOWER_CASE_STEM, LOWER_CASE_ENDING] = [0x08, 0x10];
/** Where the 13 UTF-16 characters of a long-name entry lie. */
const LONG_NAME_PLACES = [1, 3, 5, 7, 9, 14, 16, 18, 20, 22, 24, 28, 30];
const SHORT_NAME = /^(\.\.?|[A-Z\d_-]{1,8})(?:\.([A-Z\d_-]{1,3}))?$/;

export interface Entry {
  name: string;
  isFolder: boolean;
  cluster: number;
  size: number;
}

/** `number` makes the short name of a long one unique in its folder. */
export function writeEntry({ name, isFolder, cluster, size }: Entry, number: number): number[] {
  const [isShort, stem = `F~${number}`, ending = ""] = SHORT_NAME.exec(name) ?? [];
  const bytes = new Uint8Array(ENTRY_BYTES);
  const view = new DataView(bytes.buffer);
  new TextEncoder().encodeInto(stem.padEnd(8) + ending.padEnd(3), bytes);
  bytes[11] = isFolder ? FOLDER : FILE;
  view.setUint16(26, cluster, true);
  view.setUint32(28, size, true);
  return [...(isShort ? [] : longNameEntries(name, bytes.subarray(0, 11))), ...bytes];
}

/** The end of the name comes first. */
function longNameEntries(name: string, shortName: Uint8Array): number[] {
  const checksum = shortName.reduce((sum, byte) => ((sum << 7) + (sum >> 1) + byte) & 0xff, 0);
  const count = Math.ceil(name.length / LONG_NAME_PLACES.length);
  const padded = `${name}\0`.padEnd(count * LONG_NAME_PLACES.length, "\uffff");
  const parts = Array.from({ length: count }, (_, part) => {
    const bytes = new Uint8Array(ENTRY_BYTES);
    const view = new DataView(bytes.buffer);
    bytes[0] = part + 1 + (part + 1 === count ? 0x40 : 0);
    bytes[11] = LONG_NAME;
    bytes[13] = checksum;
    LONG_NAME_PLACES.forEach((place, i) => {
      view.setUint16(place, padded.charCodeAt(part * LONG_NAME_PLACES.length + i), true);
    });
    return [...bytes];
  });
  return parts.reverse().flat();
}

/** A folder's files and folders, without `.` and `..`. */
export function readEntries(folder: Uint8Array): Entry[] {
  const view = new DataView(folder.buffer, folder.byteOffset, folder.length);
  const entries: Entry[] = [];
  let longName = "";
  for (let at = 0; at < folder.length && folder[at] !== NO_MORE; at += ENTRY_BYTES) {
    const [isDeleted, kind] = [folder[at] === DELETED, folder[at + 11]];
    if (kind === LONG_NAME && !isDeleted) {
      const codes = LONG_NAME_PLACES.map((place) => view.getUint16(at + place, true));
      longName = String.fromCharCode(...codes) + longName;
      continue;
    }
    const name = longName.split("\0")[0] || shortNameOf(folder.subarray(at));
    longName = "";
    if (isDeleted || kind & VOLUME_LABEL || /^\.\.?$/.test(name)) continue;
    const [cluster, size] = [view.getUint16(at + 26, true), view.getUint32(at + 28, true)];
    entries.push({ name, isFolder: (kind & FOLDER) !== 0, cluster, size });
  }
  return entries;
}

function shortNameOf(entry: Uint8Array): string {
  const part = (start: number, end: number, lowerCase: number): string => {
    const text = String.fromCharCode(...entry.subarray(start, end)).trimEnd();
    return entry[12] & lowerCase ? text.toLowerCase() : text;
  };
  return [part(0, 8, LOWER_CASE_STEM), part(8, 11, LOWER_CASE_ENDING)].filter(Boolean).join(".");
}

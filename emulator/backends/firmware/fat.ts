// A FAT16 disk that holds one game's folder: no partition table, a block to a cluster.
import { BLOCK_BYTES } from "./sd-card.ts";

const CLUSTERS = 8190;
const FIRST_CLUSTER = 2;
const END_OF_CHAIN = 0xffff;
const ENTRY_BYTES = 32;
const ROOT_ENTRIES = 512;
const FAT_AT = BLOCK_BYTES;
const FAT_BYTES = 2 * (FIRST_CLUSTER + CLUSTERS);
const FAT_COPIES = 2;
const ROOT_AT = FAT_AT + FAT_COPIES * FAT_BYTES;
const DATA_AT = ROOT_AT + ROOT_ENTRIES * ENTRY_BYTES;
const [FILE, FOLDER, LONG_NAME] = [0x20, 0x10, 0x0f];

const SAVE_NAME = "SAVE    SAV";
/** The library looks its folder up by the long name, so any short one serves. */
const FOLDER_NAME = "GAME~1     ";
/** Where the 13 UTF-16 characters of a long-name entry lie. */
const LONG_NAME_PLACES = [1, 3, 5, 7, 9, 14, 16, 18, 20, 22, 24, 28, 30];

const clusterAt = (cluster: number): number => DATA_AT + (cluster - FIRST_CLUSTER) * BLOCK_BYTES;

/** A disk with the folder `name`, and the save in it if there is one. */
export function formatDisk(name: string, save: Uint8Array | null): Buffer {
  const disk = Buffer.alloc(DATA_AT + CLUSTERS * BLOCK_BYTES);
  writeBootBlock(disk);
  const link = (cluster: number, next: number): number =>
    disk.writeUInt16LE(next, FAT_AT + 2 * cluster);
  [0xfff8, END_OF_CHAIN, END_OF_CHAIN].forEach((next, cluster) => link(cluster, next));
  const root = [...longNameEntries(name), entry(FOLDER_NAME, FOLDER, FIRST_CLUSTER)];
  disk.set(Buffer.concat(root), ROOT_AT);
  const folder = [entry(".", FOLDER, FIRST_CLUSTER), entry("..", FOLDER, 0)];
  if (save) {
    const [first, count] = [FIRST_CLUSTER + 1, Math.ceil(save.length / BLOCK_BYTES)];
    for (let i = 0; i < count; i++) link(first + i, i + 1 < count ? first + i + 1 : END_OF_CHAIN);
    disk.set(save, clusterAt(first));
    folder.push(entry(SAVE_NAME, FILE, count > 0 ? first : 0, save.length));
  }
  disk.set(Buffer.concat(folder), clusterAt(FIRST_CLUSTER));
  disk.copy(disk, FAT_AT + FAT_BYTES, FAT_AT, FAT_AT + FAT_BYTES);
  return disk;
}

/** The SAVE.SAV in the game's folder. */
export function readSave(disk: Buffer): Uint8Array | null {
  const folder = readChain(disk, FIRST_CLUSTER);
  for (let at = 0; at < folder.length; at += ENTRY_BYTES) {
    if (folder.toString("latin1", at, at + SAVE_NAME.length) !== SAVE_NAME) continue;
    const bytes = readChain(disk, folder.readUInt16LE(at + 26));
    return new Uint8Array(bytes.subarray(0, folder.readUInt32LE(at + 28)));
  }
  return null;
}

function readChain(disk: Buffer, first: number): Buffer {
  const blocks: Buffer[] = [];
  const isData = (cluster: number): boolean =>
    cluster >= FIRST_CLUSTER && cluster < FIRST_CLUSTER + CLUSTERS && blocks.length < CLUSTERS;
  for (let cluster = first; isData(cluster); cluster = disk.readUInt16LE(FAT_AT + 2 * cluster)) {
    blocks.push(disk.subarray(clusterAt(cluster), clusterAt(cluster + 1)));
  }
  return Buffer.concat(blocks);
}

function writeBootBlock(disk: Buffer): void {
  disk.set([0xeb, 0x3c, 0x90]);
  disk.writeUInt16LE(BLOCK_BYTES, 11);
  disk.writeUInt8(1, 13); // blocks in a cluster
  disk.writeUInt16LE(FAT_AT / BLOCK_BYTES, 14);
  disk.writeUInt8(FAT_COPIES, 16);
  disk.writeUInt16LE(ROOT_ENTRIES, 17);
  disk.writeUInt16LE(disk.length / BLOCK_BYTES, 19);
  disk.writeUInt8(0xf8, 21); // a fixed disk
  disk.writeUInt16LE(FAT_BYTES / BLOCK_BYTES, 22);
  disk.set([0x55, 0xaa], 510);
}

function entry(shortName: string, attributes: number, cluster: number, size = 0): Buffer {
  const bytes = Buffer.alloc(ENTRY_BYTES);
  bytes.write(shortName.padEnd(11), "latin1");
  bytes.writeUInt8(attributes, 11);
  bytes.writeUInt16LE(cluster, 26);
  bytes.writeUInt32LE(size, 28);
  return bytes;
}

/** The entries that precede the folder's own, the end of the name first. */
function longNameEntries(name: string): Buffer[] {
  const rotateAndAdd = (sum: number, byte: number): number =>
    ((sum << 7) + (sum >> 1) + byte) & 0xff;
  const checksum = Buffer.from(FOLDER_NAME).reduce(rotateAndAdd, 0);
  const count = Math.ceil(name.length / LONG_NAME_PLACES.length);
  const padded = `${name}\0`.padEnd(count * LONG_NAME_PLACES.length, "\uffff");
  return Array.from({ length: count }, (_, part) => {
    const bytes = Buffer.alloc(ENTRY_BYTES);
    bytes[0] = part + 1 + (part + 1 === count ? 0x40 : 0);
    bytes[11] = LONG_NAME;
    bytes[13] = checksum;
    LONG_NAME_PLACES.forEach((place, i) => {
      bytes.writeUInt16LE(padded.charCodeAt(part * LONG_NAME_PLACES.length + i), place);
    });
    return bytes;
  }).reverse();
}

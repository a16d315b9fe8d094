// Turns files into a FAT16 disk with no partition table, and back.
import { Refusal } from "../../../common/user-error.ts";
import { ENTRY_BYTES, readEntries, writeEntry, type Entry } from "./fat-names.ts";
import { BLOCK_BYTES } from "./sd-card.ts";

/** By path from the card's root, such as `Game/SAVE.SAV`. A folder's path ends in a slash. */
export type CardFiles = Map<string, Uint8Array>;

const CLUSTERS = 8190;
const CLUSTER_BYTES = 16 * BLOCK_BYTES;
export const CARD_BYTES = CLUSTERS * CLUSTER_BYTES;
const FIRST_CLUSTER = 2;
const END_OF_CHAIN = 0xffff;
const ROOT_ENTRIES = 512;
const FAT_AT = BLOCK_BYTES;
const FAT_BYTES = 2 * (FIRST_CLUSTER + CLUSTERS);
const FAT_COPIES = 2;
const ROOT_AT = FAT_AT + FAT_COPIES * FAT_BYTES;
const DATA_AT = ROOT_AT + ROOT_ENTRIES * ENTRY_BYTES;

const clusterAt = (cluster: number): number => DATA_AT + (cluster - FIRST_CLUSTER) * CLUSTER_BYTES;

type Tree = Map<string, Tree | Uint8Array>;

export function formatDisk(files: CardFiles): Uint8Array {
  const disk = new Uint8Array(DATA_AT + CARD_BYTES);
  const view = new DataView(disk.buffer);
  const link = (cluster: number, next: number): void =>
    view.setUint16(FAT_AT + 2 * cluster, next, true);
  const tooMuch = (): Refusal =>
    new Refusal("The files do not fit the emulated card: 64 MB, and 170 names in its root.");
  let free = FIRST_CLUSTER;

  function allocate(bytes: number): number {
    const first = free;
    free += Math.ceil(bytes / CLUSTER_BYTES);
    if (free > FIRST_CLUSTER + CLUSTERS) throw tooMuch();
    for (let at = first; at < free; at++) link(at, at + 1 < free ? at + 1 : END_OF_CHAIN);
    return bytes > 0 ? first : 0;
  }

  function store(name: string, content: Tree | Uint8Array, parent: number): Entry {
    if (content instanceof Uint8Array) {
      const cluster = allocate(content.length);
      if (cluster > 0) disk.set(content, clusterAt(cluster));
      return { name, isFolder: false, cluster, size: content.length };
    }
    const folder = (name: string, cluster: number): Entry => ({
      name,
      isFolder: true,
      cluster,
      size: 0,
    });
    const names = [".", "..", ...content.keys()];
    const cluster = allocate(names.flatMap((name) => writeEntry(folder(name, 0), 0)).length);
    const entries = [folder(".", cluster), folder("..", parent), ...storeAll(content, cluster)];
    disk.set(entries.flatMap(writeEntry), clusterAt(cluster));
    return folder(name, cluster);
  }

  const storeAll = (tree: Tree, parent: number): Entry[] =>
    [...tree].map(([name, content]) => store(name, content, parent));

  writeBootBlock(view);
  link(0, 0xfff8);
  link(1, END_OF_CHAIN);
  const root = storeAll(treeOf(files), 0).flatMap(writeEntry);
  if (root.length > ROOT_ENTRIES * ENTRY_BYTES) throw tooMuch();
  disk.set(root, ROOT_AT);
  disk.copyWithin(FAT_AT + FAT_BYTES, FAT_AT, FAT_AT + FAT_BYTES);
  return disk;
}

/** FAT ignores case, so paths that differ only in it are one, and the later file wins. */
function treeOf(files: CardFiles): Tree {
  const root: Tree = new Map();
  const spelling = (tree: Tree, name: string): string =>
    [...tree.keys()].find((known) => known.toUpperCase() === name.toUpperCase()) ?? name;
  for (const [path, bytes] of files) {
    const parts = path.split("/");
    let tree = root;
    for (const part of parts.slice(0, -1)) {
      const known = tree.get(spelling(tree, part));
      const folder: Tree = known instanceof Map ? known : new Map();
      tree.set(spelling(tree, part), folder);
      tree = folder;
    }
    if (parts.at(-1)) tree.set(spelling(tree, parts.at(-1)!), bytes);
  }
  return root;
}

function writeBootBlock(disk: DataView): void {
  disk.setUint32(0, 0xeb3c9000);
  disk.setUint16(11, BLOCK_BYTES, true);
  disk.setUint8(13, CLUSTER_BYTES / BLOCK_BYTES);
  disk.setUint16(14, FAT_AT / BLOCK_BYTES, true);
  disk.setUint8(16, FAT_COPIES);
  disk.setUint16(17, ROOT_ENTRIES, true);
  disk.setUint8(21, 0xf8); // a fixed disk
  disk.setUint16(22, FAT_BYTES / BLOCK_BYTES, true);
  disk.setUint32(32, disk.byteLength / BLOCK_BYTES, true);
  disk.setUint16(510, 0x55aa);
}

/** Everything on a disk that `formatDisk` made, whatever a firmware has done to it since. */
export function readDisk(disk: Uint8Array): CardFiles {
  const view = new DataView(disk.buffer);
  const files: CardFiles = new Map();
  // A damaged table may lead in circles.
  const seen = new Set<number>();

  function readChain(first: number): Uint8Array {
    const chain: number[] = [];
    const isData = (at: number): boolean => at >= FIRST_CLUSTER && at < FIRST_CLUSTER + CLUSTERS;
    for (let at = first; isData(at) && !seen.has(at); at = view.getUint16(FAT_AT + 2 * at, true)) {
      seen.add(at);
      chain.push(at);
    }
    const bytes = new Uint8Array(chain.length * CLUSTER_BYTES);
    chain.forEach((at, i) =>
      bytes.set(disk.subarray(clusterAt(at), clusterAt(at + 1)), i * CLUSTER_BYTES),
    );
    return bytes;
  }

  function readFolder(path: string, folder: Uint8Array): void {
    for (const { name, isFolder, cluster, size } of readEntries(folder)) {
      const bytes = readChain(cluster);
      files.set(path + name + (isFolder ? "/" : ""), bytes.slice(0, size));
      if (isFolder) readFolder(`${path}${name}/`, bytes);
    }
  }

  readFolder("", disk.subarray(ROOT_AT, DATA_AT));
  return files;
}

/** Finds a file as FAT does, in any case, with or without a slash before its path. */
export function findFile(files: CardFiles, path: string): Uint8Array | undefined {
  const wanted = path.replace(/^\//, "").toUpperCase();
  return [...files].find(([known]) => known.toUpperCase() === wanted)?.[1];
}

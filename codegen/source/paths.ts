import { sep } from "node:path";

// The type checker works in a file system of its own, with POSIX paths on every platform. It
// takes a backslash for a slash, so one in a name becomes a character that no name can hold.
const DISK = "/disk/";
const BACKSLASH = "\0";

export function virtualPath(path: string): string {
  return DISK + path.replaceAll(sep, "/").replace(/^\//, "").replaceAll("\\", BACKSLASH);
}

export function realPath(virtual: string): string {
  const path = virtual.slice(DISK.length).replaceAll(BACKSLASH, "\\");
  return sep === "/" ? `/${path}` : path.replaceAll("/", sep).replace(/^\\/, "\\\\");
}

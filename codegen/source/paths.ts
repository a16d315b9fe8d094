import { sep } from "node:path";

// The type checker works in a file system of its own, with POSIX paths on every platform.
const DISK = "/disk/";

export function virtualPath(path: string): string {
  return DISK + path.replaceAll(sep, "/").replace(/^\//, "");
}

export function realPath(virtual: string): string {
  const path = virtual.slice(DISK.length);
  return sep === "/" ? `/${path}` : path.replaceAll("/", sep).replace(/^\\/, "\\\\");
}

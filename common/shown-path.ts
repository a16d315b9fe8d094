import { isAbsolute, relative, sep } from "node:path";

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return !isAbsolute(route) && route.split(sep)[0] !== "..";
}

/** A path as messages give it: relative when it lies in the current folder. */
export function shownPath(path: string): string {
  return isInside(process.cwd(), path) ? relative(process.cwd(), path) || "." : path;
}

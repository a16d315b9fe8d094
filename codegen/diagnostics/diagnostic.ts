import { relative, sep } from "node:path";
import type { ts } from "ts-morph";
import { excerpt } from "../../common/fault.ts";
import type { SourceLocation } from "../../common/game.ts";
import { realPath } from "../source/paths.ts";
import type { Problem } from "./catalog.ts";

export interface Diagnostic {
  code: string;
  severity: "error" | "warning";
  message: string;
  remedy: string;
  location?: SourceLocation;
}

const WIDEST_EXCERPT = 240;

/** A path as the user would type it: short when it lies under the current folder. */
export function displayPath(path: string): string {
  const short = relative(process.cwd(), path);
  return (short.startsWith("..") ? path : short).replaceAll(sep, "/");
}

/** The last answer. Thousands of places in a row are in one file. */
let shown = { fileName: "", folder: "", path: "" };

function shownPathOf({ fileName }: ts.SourceFile): string {
  const folder = process.cwd();
  if (shown.fileName !== fileName || shown.folder !== folder)
    shown = { fileName, folder, path: displayPath(realPath(fileName)) };
  return shown.path;
}

export function locateSpan(file: ts.SourceFile, start: number, end: number): SourceLocation {
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  const lineStart = start - character;
  const lineEnd = file.getLineEndOfPosition(start);
  return {
    file: shownPathOf(file),
    line: line + 1,
    column: character + 1,
    length: Math.max(1, Math.min(end, lineEnd, start + WIDEST_EXCERPT) - start),
    sourceLine: file.text.slice(lineStart, Math.min(lineEnd, start + WIDEST_EXCERPT)),
  };
}

export function locate(node: ts.Node): SourceLocation {
  const file = node.getSourceFile();
  return locateSpan(file, node.getStart(file), node.end);
}

/** Collects a program's diagnostics, each once. */
export class Diagnostics {
  hasErrors = false;
  private readonly nodes: ts.Node[] = [];
  private readonly found = new Map<string, Diagnostic>();

  add({ code, message, remedy, severity }: Problem, location?: SourceLocation): void {
    const key = [code, location?.file, location?.line, location?.column, message].join();
    this.hasErrors ||= !severity;
    this.found.set(key, { code, severity: severity ?? "error", message, remedy, location });
  }

  report(problem: Problem, node: ts.Node | undefined): void {
    this.add(problem, node && locate(node));
    if (node && !problem.severity) this.nodes.push(node);
  }

  has(problem: Problem): boolean {
    return [...this.found.values()].some(({ code }) => code === problem.code);
  }

  hasTypeErrorOnLinesOf(node: ts.Node): boolean {
    const { file, line: first } = locate(node);
    const last = node.getSourceFile().getLineAndCharacterOfPosition(node.end).line + 1;
    return [...this.found.values()].some(
      ({ code, location: at }) =>
        code.startsWith("TS") && at?.file === file && at.line >= first && at.line <= last,
    );
  }

  hasErrorIn(whole: ts.Node | undefined): boolean {
    const isInside = (node: ts.Node | undefined): boolean =>
      !!node && (node === whole || isInside(node.parent));
    return !!whole && this.nodes.some(isInside);
  }

  inSourceOrder(): Diagnostic[] {
    const key = ({ location }: Diagnostic): [string, number, number] =>
      location ? [location.file, location.line, location.column] : ["", 0, 0];
    return [...this.found.values()].sort((first, second) => {
      const [a, b] = [key(first), key(second)];
      return a[0] === b[0] ? a[1] - b[1] || a[2] - b[2] : a[0] < b[0] ? -1 : 1;
    });
  }
}

export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { code, severity, message, remedy, location } = diagnostic;
  const heading = `${severity} ${code}: ${message}`;
  if (!location) return `${heading}\n  help: ${remedy}`;
  const { file, line, column } = location;
  return `${file}:${line}:${column}: ${heading}\n${excerpt(location)}\n  help: ${remedy}`;
}

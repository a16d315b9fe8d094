// Replaces each call of the facade's `music` with its pattern, before the file is type-checked:
//
//   const WIN = music("C5 G5");   becomes   const WIN = new Uint16Array([0xffff, …]);
//
// The lines after a call keep their numbers.
import { ts } from "ts-morph";
import type { SourceLocation } from "../../common/game.ts";
import { compose } from "../../common/music/compose.ts";
import { BadMusic, type MusicOptions } from "../../common/music/notes.ts";
import { SAMPLE_RATE, SAMPLES_A_TICK, ticksOf } from "../../common/music/pattern.ts";
import { badNotes, musicNotConstant } from "../diagnostics/assets.ts";
import type { Problem } from "../diagnostics/catalog.ts";
import { locate, locateSpan } from "../diagnostics/diagnostic.ts";
import { PACKAGE_NAME } from "../source/imports.ts";
import { virtualPath } from "../source/paths.ts";
import { hostOf, parseModule } from "../source/workspace.ts";
import type { Asset } from "./listing.ts";
import { Literals, NotConstant } from "./literals.ts";

export interface Expansion {
  text: string;
  tunes: Asset[];
  mistakes: [Problem, SourceLocation][];
}

export function expandMusic(path: string, text: string): Expansion {
  const expansion: Expansion = { text, tunes: [], mistakes: [] };
  if (!/\bmusic\s*\(|\bmusic\s+as\b/.test(text) || !text.includes(PACKAGE_NAME)) return expansion;
  const file = parseModule(virtualPath(path), text);
  // This file alone is enough to tell what a name refers to.
  const host = hostOf((name) => (name === file.fileName ? file : undefined));
  const options = { noLib: true, noResolve: true, types: [] };
  const program = ts.createProgram([file.fileName], options, host);
  if (program.getSyntacticDiagnostics(file).length > 0) return expansion;
  const checker = program.getTypeChecker();
  const literals = new Literals(checker);

  let [expanded, from] = ["", 0];
  for (const call of musicCalls(file, checker)) {
    try {
      const pattern = patternOf(call, literals);
      const lineBreaks = call.getText().replace(/[^\n]/g, "");
      const words = Array.from(pattern, (word) => `0x${word.toString(16)}`);
      expanded += `${text.slice(from, call.getStart())}new Uint16Array([${words}]${lineBreaks})`;
      from = call.end;
      const { file: name, line } = locate(call);
      const seconds = (ticksOf(pattern) * SAMPLES_A_TICK) / SAMPLE_RATE;
      const measures = { summary: `music, ${seconds.toFixed(2)} s`, bytes: pattern.byteLength };
      expansion.tunes.push({ path, name: `${name}:${line}`, ...measures, isEstimate: false });
    } catch (error) {
      if (error instanceof NotConstant)
        expansion.mistakes.push([musicNotConstant(), locate(error.node)]);
      else if (error instanceof BadMusic)
        expansion.mistakes.push([badNotes(error.message, error.remedy), placeOf(error, call)]);
      else throw error;
    }
  }
  return { ...expansion, text: expanded + text.slice(from) };
}

function musicCalls(file: ts.SourceFile, checker: ts.TypeChecker): ts.CallExpression[] {
  const importOf = (name: ts.Node): ts.Declaration | undefined => {
    const [declaration] = checker.getSymbolAtLocation(name)?.declarations ?? [];
    const from = ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier;
    return from && ts.isStringLiteral(from) && from.text === PACKAGE_NAME ? declaration : undefined;
  };
  const isMusic = (callee: ts.Expression): boolean => {
    if (ts.isPropertyAccessExpression(callee)) {
      const owner = callee.name.text === "music" && importOf(callee.expression);
      return !!owner && ts.isNamespaceImport(owner);
    }
    const found = ts.isIdentifier(callee) && importOf(callee);
    return (
      !!found && ts.isImportSpecifier(found) && (found.propertyName ?? found.name).text === "music"
    );
  };
  const calls: ts.CallExpression[] = [];
  ts.forEachChild(file, function visit(node): void {
    if (ts.isCallExpression(node) && isMusic(node.expression)) calls.push(node);
    else ts.forEachChild(node, visit);
  });
  return calls;
}

function patternOf(call: ts.CallExpression, literals: Literals): Uint16Array {
  const [notes, options = {}, ...others] = call.arguments.map((each) => literals.valueOf(each));
  if (typeof notes !== "string" || typeof options !== "object" || others.length > 0) {
    const remedy = 'Write it as in `music("C4 E4 G4", { tempo: 120 })`.';
    throw new BadMusic("`music` takes a string of notes, and then options", remedy);
  }
  return compose(notes, options as MusicOptions);
}

/** The word at fault if the call spells it out there, and otherwise the call. */
function placeOf({ word }: BadMusic, call: ts.CallExpression): SourceLocation {
  const file = call.getSourceFile();
  const start = word && call.arguments[0].getStart() + 1 + word.index;
  return start && file.text.startsWith(word.text, start)
    ? locateSpan(file, start, start + word.text.length)
    : locate(call);
}

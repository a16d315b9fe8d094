import { createHash } from "node:crypto";
import { relative, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { structuredPatch } from "diff";
import { RAM_BUDGET } from "../../codegen/analysis/statics.ts";
import type { Compilation, Diagnostic } from "../../codegen/index.ts";
import { UserError } from "../../common/user-error.ts";
import type { GameScript, ScriptSourceMap, SourceLocation } from "../../common/game.ts";
import type { GeneratedSketch } from "../../common/sketch.ts";
import type { Build, Hunk, Sketch } from "../page/page-data.ts";
import { bundleHook } from "./browser-code.ts";

/** A game, and the way to compile it. Every path is absolute. */
export interface GameSource {
  name: string;
  root: string;
  entry: string;
  desktopHook?: string;
  title?: string;
  about?: string;
  compile(): Promise<Compilation>;
}

const DIFF_TIMEOUT_MILLIS = 300;

/** Turns a game's sources into what the page needs, and remembers enough to show each edit. */
export class Builder {
  /** Every file that a build has depended on. A broken one may not reach them all. */
  readonly files = new Set<string>();
  sketch?: Sketch;
  private script?: GameScript;
  private readonly shownPaths = new Map<string, string>();

  constructor(private readonly source: GameSource) {
    this.files.add(source.entry);
  }

  /**
   * Never throws: whatever goes wrong is a diagnostic, which the next edit may clear.
   * `onPlayable` hears of a good build early, before its sketch is written.
   */
  async build(onPlayable?: (build: Build) => Promise<void>): Promise<Build> {
    try {
      const compilation = await this.source.compile();
      const build = identified(await this.forPage(compilation));
      if (compilation.game && build.game) {
        await onPlayable?.(build);
        this.noteSketch(compilation.game.sketch);
      }
      return build;
    } catch (error) {
      return identified({ diagnostics: [failureDiagnostic(error)] });
    }
  }

  private async forPage({ game, ...compilation }: Compilation): Promise<Omit<Build, "id">> {
    const { desktopHook, root } = this.source;
    for (const file of compilation.files) this.files.add(file);
    // The hook may import generated sources, so it follows the compilation. esbuild works on it in
    // a process of its own while the script is made.
    const [hook, script] = await Promise.all([
      desktopHook ? bundleHook(desktopHook, root) : undefined,
      setImmediate().then(() => game?.script()),
    ]);
    for (const file of hook?.files ?? []) this.files.add(file);

    const diagnostics = [...compilation.diagnostics, ...(hook?.diagnostics ?? [])].map((each) => ({
      ...each,
      location: each.location && this.withinProject(each.location),
    }));
    if (!game || !script || (hook && !hook.code)) return { diagnostics };
    this.script = script;
    return {
      diagnostics,
      game: {
        script: { ...script, sites: script.sites.map((site) => this.withinProject(site)) },
        hook: hook?.code,
        staticRam: game.staticRam,
        poolBytes: game.poolBytes,
        fractions: game.fractions,
        ramBudget: RAM_BUDGET,
      },
    };
  }

  /** For a browser's debugger, which asks only while it is open. It is of the last good build. */
  sourceMap(): ScriptSourceMap | undefined {
    const map = this.script?.sourceMap?.();
    if (!map) return undefined;
    return {
      ...map,
      sources: map.sources.map((file) => this.shownPath(file)),
      // The standard has `new Function` put two lines before a body.
      mappings: `;;${map.mappings}`,
    };
  }

  /** A shared bundle must not name its author's folders. */
  private shownPath(file: string): string {
    if (!this.shownPaths.has(file))
      this.shownPaths.set(file, relative(this.source.root, resolve(file)).replaceAll("\\", "/"));
    return this.shownPaths.get(file)!;
  }

  private withinProject(location: SourceLocation): SourceLocation {
    return { ...location, file: this.shownPath(location.file) };
  }

  private noteSketch({ ino: text, header }: GeneratedSketch): void {
    if (text === this.sketch?.text && header === this.sketch.header) return;
    this.sketch = { text, header, hunks: this.sketch ? changes(this.sketch.text, text) : [] };
  }
}

function changes(before: string, after: string): Hunk[] {
  const options = { context: 2, timeout: DIFF_TIMEOUT_MILLIS };
  const patch = structuredPatch("", "", before, after, "", "", options);
  if (!patch) return [{ start: 1, lines: after.split("\n").map((line) => `+${line}`) }];
  return patch.hunks.map(({ newStart, lines }) => ({ start: newStart, lines }));
}

function identified(content: Omit<Build, "id">): Build {
  return { id: fingerprint(content), ...content };
}

export function fingerprint(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** A refusal carries its own remedy, on its last line if it has several. */
function failureDiagnostic(error: unknown): Diagnostic {
  const lines = (error instanceof Error ? error.message : String(error)).split("\n");
  const hasRemedyLine = error instanceof UserError && lines.length > 1;
  const remedy = hasRemedyLine ? lines.pop()! : "Correct that, or undo the last edit, and save.";
  return { code: "build-failed", severity: "error", message: lines.join("\n"), remedy };
}

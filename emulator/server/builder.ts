import { createHash } from "node:crypto";
import { relative, resolve } from "node:path";
import { structuredPatch } from "diff";
import { RAM_BUDGET } from "../../codegen/analysis/sizes.ts";
import type { Compilation, Diagnostic } from "../../codegen/index.ts";
import { UserError } from "../../codegen/user-error.ts";
import type { SourceLocation } from "../game.ts";
import type { Build, BuiltGame, Hunk } from "../page/page-data.ts";
import { bundleHook } from "./browser-code.ts";

/** A game, and the way to compile it. Every path is absolute. */
export interface GameSource {
  name: string;
  root: string;
  entry: string;
  desktopHook?: string;
  compile(): Promise<Compilation>;
}

const DIFF_TIMEOUT_MILLIS = 300;

/** Turns a game's sources into what the page needs, and remembers enough to show each edit. */
export class Builder {
  /** Every file that a build has depended on. A broken one may not reach them all. */
  readonly files = new Set<string>();
  /** The latest build that had no errors. */
  lastGame?: BuiltGame;

  constructor(private readonly source: GameSource) {
    this.files.add(source.entry);
  }

  /** Never throws: whatever goes wrong is a diagnostic, which the next edit may clear. */
  async build(): Promise<Build> {
    const content = await this.compile().catch((error: unknown) => ({
      diagnostics: [failureDiagnostic(error)],
    }));
    return { id: fingerprint(content), ...content };
  }

  private async compile(): Promise<Omit<Build, "id">> {
    const { desktopHook, root } = this.source;
    // The hook may import generated sources, so it comes second.
    const { game, ...compilation } = await this.source.compile();
    const hook = desktopHook ? await bundleHook(desktopHook, root) : undefined;
    for (const file of [...compilation.files, ...(hook?.files ?? [])]) this.files.add(file);

    const diagnostics = [...compilation.diagnostics, ...(hook?.diagnostics ?? [])].map((each) => ({
      ...each,
      location: each.location && this.withinProject(each.location),
    }));
    if (!game || (hook && !hook.code)) return { diagnostics };

    const script = game.script();
    this.lastGame = {
      script: { ...script, sites: script.sites.map((site) => this.withinProject(site)) },
      hook: hook?.code,
      sketch: game.sketch,
      hunks: this.changesTo(game.sketch),
      staticRam: game.staticRam,
      ramBudget: RAM_BUDGET,
    };
    return { diagnostics, game: this.lastGame };
  }

  /** A shared bundle must not name its author's folders. */
  private withinProject(location: SourceLocation): SourceLocation {
    const file = relative(this.source.root, resolve(location.file)).replaceAll("\\", "/");
    return { ...location, file };
  }

  private changesTo(sketch: string): Hunk[] {
    if (!this.lastGame) return [];
    if (this.lastGame.sketch === sketch) return this.lastGame.hunks;
    const options = { context: 2, timeout: DIFF_TIMEOUT_MILLIS };
    const patch = structuredPatch("", "", this.lastGame.sketch, sketch, "", "", options);
    if (!patch) return [{ start: 1, lines: sketch.split("\n").map((line) => `+${line}`) }];
    return patch.hunks.map(({ newStart, lines }) => ({ start: newStart, lines }));
  }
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

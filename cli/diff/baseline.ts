import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CHECKSUM_FILE, decodeSketch, readIfPresent } from "../../arduino/driver/sketch-folder.ts";
import { recordedRam, sketchPath, type Sketch } from "../../arduino/driver/sketch-folder.ts";
import { SUPPORT_HEADER, type SketchFiles } from "../../common/sketch.ts";
import { UsageError } from "../../common/user-error.ts";
import { compileCopy, compileWithoutWriting } from "../project/compile-project.ts";
import { resolveProject, type Project } from "../project/project.ts";
import { withScratchFolder } from "../../common/scratch-folder.ts";
import { shownPath } from "../../common/shown-path.ts";
import { Revision } from "./git.ts";

export interface Version {
  label: string;
  /** The header's name in the same terms as `label`. */
  headerLabel: string;
  sketch: SketchFiles;
  /** As the compiler counted it. Unknown for a sketch that was edited or lacks its checksum. */
  staticRam?: number;
}

export function versionOf(label: string, { sketch, staticRam }: Sketch): Version {
  return {
    label,
    headerLabel: `${label}\t(its ${SUPPORT_HEADER})`,
    sketch,
    staticRam: staticRam.bytes,
  };
}

/** A sketch folder as it lies on disk or in a commit. */
function stored(
  ino: string,
  text: string,
  read: (path: string) => string | undefined,
  label: (path: string) => string,
): Version {
  const header = join(dirname(ino), SUPPORT_HEADER);
  return {
    label: label(ino),
    headerLabel: label(header),
    sketch: { ino: text, header: read(header) },
    staticRam: recordedRam(read(join(dirname(ino), CHECKSUM_FILE)), text),
  };
}

/** The old side of a diff. A file wins over a revision of the same name. */
export async function readBaseline(project: Project, against?: string): Promise<Version> {
  if (against === undefined) return fromFile(sketchPath(project.sketchFolder));
  const path = resolve(against);
  if (existsSync(sketchPath(path))) return fromFile(sketchPath(path));
  if (!existsSync(path) || statSync(path).isDirectory()) return fromRevision(project, against);
  if (!path.endsWith(".ts")) return fromFile(path);
  return versionOf(shownPath(path), await compileWithoutWriting(resolveProject(path)));
}

function fromFile(path: string): Version {
  const label = shownPath(path);
  if (!existsSync(path)) {
    throw new UsageError(
      `There is no ${label} to compare with. Write it with "gbts build", or pass --against.`,
    );
  }
  const sketch = decodeSketch(readFileSync(path));
  if (sketch.includes("\0")) {
    throw new UsageError(`${label} is not UTF-8 text. Give --against a sketch (.ino) in UTF-8.`);
  }
  return stored(path, sketch, readIfPresent, shownPath);
}

/** The sketch that was committed, or else what that revision's source compiles to. */
async function fromRevision(project: Project, name: string): Promise<Version> {
  const revision = new Revision(dirname(project.entry), name);
  const label = (file: string): string => `${name}:${revision.pathOf(file)}`;
  const ino = sketchPath(project.sketchFolder);
  const sketch = revision.read(ino);
  if (sketch !== undefined) return stored(ino, sketch, (file) => revision.read(file), label);
  if (revision.read(project.entry) === undefined) {
    const entry = shownPath(project.entry);
    throw new UsageError(`${name} holds neither ${entry} nor its sketch. Choose a later revision.`);
  }
  const game = await withScratchFolder((scratch) =>
    compileCopy(project, { of: revision.root, at: revision.extractInto(scratch), as: `${name}:` }),
  );
  return versionOf(label(project.entry), game);
}

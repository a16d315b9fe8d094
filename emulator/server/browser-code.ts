import { resolve } from "node:path";
import { build, type BuildOptions, type Message, type Plugin } from "esbuild";
import { assetScript } from "../../codegen/assets/script.ts";
import type { Diagnostic } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";

const FOR_BROWSER = {
  bundle: true,
  write: false,
  minify: true,
  target: "es2022",
  logLevel: "silent",
  // A tsconfig.json near the sources must not change what they mean.
  tsconfigRaw: {},
} satisfies BuildOptions;

/** The page's own code, which is the same for every game. */
export interface PageCode {
  script: string;
  style: string;
  worker: string;
  firmwareWorker: string;
}

export async function bundlePageCode(): Promise<PageCode> {
  const bundle = async (file: string): Promise<string> => {
    const entryPoints = [packagePath("emulator/page", file)];
    return (await build({ ...FOR_BROWSER, entryPoints })).outputFiles[0].text;
  };
  const files = ["main.ts", "styles/index.css", "run/worker.ts", "firmware/worker.ts"];
  const [script, style, worker, firmwareWorker] = await Promise.all(files.map(bundle));
  return { script, style, worker, firmwareWorker };
}

export interface BundledHook {
  code?: string;
  diagnostics: Diagnostic[];
  files: string[];
}

/** A hook may import a file of the game that imports pictures or sounds. */
const ASSETS: Plugin = {
  name: "assets",
  setup(bundler) {
    bundler.onLoad({ filter: /\.(png|wav|tmj)$/i }, ({ path }) => ({
      contents: assetScript(path),
    }));
  },
};

export async function bundleHook(entry: string, root: string): Promise<BundledHook> {
  try {
    const { outputFiles, metafile } = await build({
      ...FOR_BROWSER,
      entryPoints: [entry],
      absWorkingDir: root,
      alias: { "gamebuino-ts": packagePath("emulator/facade/index.ts") },
      plugins: [ASSETS],
      format: "cjs",
      metafile: true,
    });
    const own = Object.keys(metafile.inputs).filter((file) => !file.includes("node_modules/"));
    const files = own.map((file) => resolve(root, file));
    return { code: outputFiles[0].text, diagnostics: [], files };
  } catch (failure) {
    const { errors } = failure as { errors?: Message[] };
    if (!errors) throw failure;
    const diagnostics = errors.map((error) => toDiagnostic(error, root));
    const files = diagnostics.flatMap(({ location }) => location?.file ?? []);
    return { diagnostics, files: [entry, ...files] };
  }
}

function toDiagnostic({ text, location }: Message, root: string): Diagnostic {
  return {
    code: "desktop-hook",
    severity: "error",
    message: text,
    remedy: 'Correct the module that package.json names as "gamebuino.desktop".',
    ...(location && {
      location: {
        file: resolve(root, location.file),
        line: location.line,
        column: location.column + 1,
        length: location.length,
        sourceLine: location.lineText,
      },
    }),
  };
}

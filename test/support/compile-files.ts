import { join } from "node:path";
import { compile } from "../../codegen/index.ts";
import { temporaryFolder } from "./workspace.ts";

export const compileFiles = (files, entry = "main.ts") =>
  compile(join(temporaryFolder(files), entry));

// NAME.log is what plain JavaScript logs for NAME.ts: the module, then 300 calls of `loop`.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../codegen/index.ts";
import { packagePath } from "../../common/package-root.ts";
import { runOn } from "../../emulator/backends/index.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { needs } from "../support/tools.ts";

/** A part of the diagnostic, for each program that is marked as one that may be refused, and is. */
const REFUSED = {
  "prototype-key.ts": "This key",
  "string-doubling.ts": "characters",
};

describe.each(["faults", "everyday"])("%s", (topic) => {
  const path = (name) => packagePath("test", "fixtures", "logged", topic, name);
  const names = readdirSync(path(".")).filter((name) => name.endsWith(".ts"));

  test.for(names)("%s", async (name, context) => {
    const { game, diagnostics } = compile(path(name));
    if (name in REFUSED) {
      expect(readFileSync(path(name), "utf8")).toMatch(/^\/\/ (may|must)-refuse/);
      expect(diagnostics[0].message).toContain(REFUSED[name]);
      expect(diagnostics[0].location.line).toBeGreaterThan(1);
      return;
    }
    expect(diagnostics.map(formatDiagnostic)).toEqual([]);
    const log = readFileSync(path(name.replace(/ts$/, "log")), "utf8");
    for (const on of ["emulator", "host", "arm"]) {
      if (on === "host") needs(context, "g++", "arm-none-eabi-g++");
      const run = await runOn(on, game, inputsOf(300));
      expect(run, on).toMatchObject({ log, warnings: "", failure: undefined });
    }
  });
});

// Prints the last line of .ci/run from the number of failed steps and vitest's JSON reports.
import { existsSync, readFileSync } from "node:fs";

const [failedSteps, ...reports] = process.argv.slice(2);
const files = reports
  .filter((path) => existsSync(path))
  .flatMap((path) => JSON.parse(readFileSync(path, "utf8")).testResults);
const tests = files.flatMap((file) => file.assertionResults);
const passed = tests.filter((test) => test.status === "passed").length;
const unloadable = files.filter(
  (file) => file.status === "failed" && !file.assertionResults.length,
);
// A skipped test counts as failed: CI has every tool.
const failed = tests.length - passed + unloadable.length || Number(failedSteps);

console.log(`${passed} passed, ${failed} failed`);
process.exit(failed > 0 || passed === 0 ? 1 : 0);

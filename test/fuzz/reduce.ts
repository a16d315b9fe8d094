// Shrinks a program while it goes wrong in the same way. Candidates are compared many at a time.
import type { Target } from "../../emulator/backends/index.ts";
import { compare } from "./compare.ts";
import { applied, editsOf, overlaps, type Edit } from "./edits.ts";
import { runPlain } from "./plain.ts";
import { causeOf, type Outcome } from "./verdicts.ts";

const AT_ONCE = 16;
/** An edit can make a loop endless. */
const PLAIN_MILLIS = 200;

export async function reduce(outcome: Outcome, mostRounds = 40): Promise<Outcome> {
  const cause = causeOf(outcome);
  const side = outcome.detail!.split(":")[0];
  const targets = (["host", "arm"] as Target[]).filter((each) => each === side);
  const keepsGuards = side === "false fault";
  const hasThrown = (program: string) => runPlain(program, PLAIN_MILLIS)?.thrown !== undefined;
  const mayThrow = hasThrown(outcome.program);
  const stillWrong = async (programs: string[]) =>
    (await compare(programs, targets, PLAIN_MILLIS)).map((each) => causeOf(each) === cause && each);

  let best = outcome;
  // An edit that did not help seldom does later, so it waits until the rest have had their turn.
  let tried = new Set<string>();
  let hasShrunk = false;
  for (let round = 0; round < mostRounds; round++) {
    const { program } = best;
    const batch: Edit[] = [];
    for (const edit of editsOf(program, keepsGuards)) {
      const key = `${program.slice(edit.start, edit.end + 8)}\0${edit.text}`;
      if (batch.length === AT_ONCE || tried.has(key)) continue;
      tried.add(key);
      const plain = runPlain(applied(program, [edit]), PLAIN_MILLIS);
      if (plain && (mayThrow || !plain.thrown)) batch.push(edit);
    }
    if (batch.length === 0) {
      if (!hasShrunk) break;
      [tried, hasShrunk] = [new Set(), false];
      continue;
    }

    const results = await stillWrong(batch.map((edit) => applied(program, [edit])));
    const good: Edit[] = [];
    for (const [at, edit] of batch.entries())
      if (results[at] && !good.some((other) => overlaps(edit, other))) good.push(edit);
    if (good.length === 0) continue;
    // Edits that help alone mostly help together.
    const combined = await stillWrong(
      good.slice(1).map((_, at) => applied(program, good.slice(0, at + 2))),
    );
    best = combined.findLast(Boolean) || (results.find(Boolean) as Outcome);
    for (const edit of good)
      tried.delete(`${program.slice(edit.start, edit.end + 8)}\0${edit.text}`);
    hasShrunk = true;
  }
  return best;
}

import { liveCells, type Pattern } from "../pattern.ts";
import { WHERE } from "../scene.ts";
import { EDGES } from "../world.ts";
import { observe } from "./behaviour.ts";
import { PROOF } from "./trends.ts";
import { trialOf } from "./trial.ts";

/** Says so if the pattern is a gun that its edges will wreck. */
export function gunWarning(pattern: Pattern): string | undefined {
  // A gun grows slowly, so this is work enough to know one, and soon spent on anything wilder.
  const behaviour = observe(pattern, 2 * PROOF * (liveCells(pattern.cells).length + 400));
  if (behaviour.kind !== "gun") return undefined;
  const works = trialOf(pattern, behaviour)!;
  if (works(pattern)) return undefined;
  const safe = EDGES.filter((edges) => works({ ...pattern, edges }));
  const remedy =
    safe.length > 0
      ? `It keeps firing with ${safe.map((edges) => `--edges ${edges}`).join(" or ")}.`
      : "It needs more room, or an eater for its shots.";
  return `This gun will be wrecked ${WHERE[pattern.edges ?? "torus"]}, where its own shots come back at it. ${remedy}`;
}

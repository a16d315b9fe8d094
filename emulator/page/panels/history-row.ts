import { blockNames, blocksOf, blocksOnlyIn } from "../keeping/blocks.ts";
import { element } from "../view/dom.ts";

/** A game may save in every frame, and a row that moves cannot be clicked. */
export const LIST_MILLIS = 500;

/** One entry in a list of earlier cards or runs. */
export function historyRow(
  time: number,
  text: string,
  actions: (HTMLElement | string)[],
): HTMLElement {
  const when = new Date(time).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  const words = element("p", "", element("time", "", when), element("span", "quiet", text));
  return element("li", "", words, element("div", "", ...actions));
}

/** How an earlier save differs from the present one. */
export function compareSaves(
  save: Uint8Array,
  current: Uint8Array | null,
): { text: string; canMerge: boolean } {
  const own = blocksOnlyIn(save, [current]);
  const lacked = [...blocksOf(current).keys()].filter((number) => !blocksOf(save).has(number));
  const facts = [
    own.size > 0 && `Differs in ${blockNames(own.keys())}${integersOf(own)}.`,
    lacked.length > 0 && `Lacks ${blockNames(lacked)}.`,
  ];
  return { text: facts.filter(Boolean).join(" "), canMerge: own.size > 0 && lacked.length > 0 };
}

/** A record tells two cards apart better than its block's number does. */
function integersOf(blocks: ReadonlyMap<number, unknown>): string {
  const values = [...blocks.values()];
  const isShort = values.length <= 3 && values.every((value) => typeof value === "number");
  return isShort ? ` (${values.join(", ")})` : "";
}

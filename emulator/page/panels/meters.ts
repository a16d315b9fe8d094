import { element, formatNumber } from "../view/dom.ts";

const MAX_ROWS = 40;

/** A figure against its budget. */
export function budgetMeter(
  label: string,
  used: number,
  budget: number,
  unit: string,
): HTMLElement {
  const figure = element(
    "p",
    "figure",
    element("strong", "", formatNumber(used)),
    ` of ${formatNumber(budget)} ${unit}`,
    element("span", "share", `${Math.round((100 * used) / budget)}%`),
  );
  const className = used > budget ? "meter over" : "meter";
  return element("div", className, element("h3", "", label), figure, bar(used / budget));
}

/** Named amounts, largest first, each with a bar. */
export function ranking(
  heading: string,
  unit: string,
  rows: [string, number][],
  most = MAX_ROWS,
): HTMLElement {
  const sorted = rows.toSorted(([, a], [, b]) => b - a);
  const rest = sorted.splice(most);
  if (rest.length > 0)
    sorted.push([`${rest.length} more`, rest.reduce((sum, [, n]) => sum + n, 0)]);
  const largest = Math.max(1, ...sorted.map(([, amount]) => amount));
  const body = sorted.map(([name, amount]) => {
    const cells = [name, bar(amount / largest), formatNumber(amount)];
    return element("tr", "", ...cells.map((cell) => element("td", "", cell)));
  });
  const head = [heading, "", unit].map((text) => element("th", "", text));
  return element("table", "ranking", element("tr", "", ...head), ...body);
}

function bar(share: number): HTMLElement {
  const view = element("div", "bar");
  view.style.setProperty("--share", `${Math.min(100, 100 * share)}%`);
  return view;
}

import type { Variable } from "../hir/nodes.ts";
import type { Cell } from "./cells.ts";
import type { Inference } from "./program.ts";

/** Whether nothing can change a top-level constant's contents, and none of them needs the pool. */
export function isUnchanging({ solver, storages }: Inference, constant: Variable): boolean {
  const own = solver.globals.get(constant);
  const reached = new Set<Cell>(own ? [own] : []);
  for (const cell of reached) {
    const arrays = cell.find("arrays")?.root;
    if (arrays?.areLists || cell.find("maps")) return false;
    const fields = cell.shapes.flatMap(({ lineage }) =>
      lineage.flatMap(({ fields }) => [...fields.values()]),
    );
    const parts = [...(arrays ? [arrays.element] : []), ...fields.map((each) => each.cell)];
    if (parts.some((each) => storages.of(each).isAssigned)) return false;
    for (const part of parts) reached.add(part);
  }
  return true;
}

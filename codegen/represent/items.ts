import type { ts } from "ts-morph";
import type * as hir from "../hir/nodes.ts";
import type { Instance } from "../infer/cells.ts";
import type { Item, Stmt, Variable } from "../ir/nodes.ts";
import { declare, isTrivia } from "../ir/statements.ts";
import type { Commented } from "../ir/trivia.ts";
import { Output } from "./context.ts";
import { localsOf } from "./variables.ts";

export function itemsOf(out: Output, module: hir.Module): Item[] {
  const { shapes } = out.solver;
  const globals = localsOf(out, undefined);
  const instances = [...out.functions].filter(
    ([{ fn }]) => fn.node.getSourceFile() === module.file,
  );
  /** A function comes after those that are written inside it. */
  const functionsIn = (outermost: hir.Fn): Item[] => {
    const isWithin = (each: Instance): boolean =>
      each.outer ? isWithin(each.outer) : each.fn === outermost;
    const own = instances.filter(([each]) => isWithin(each) && each.fn.role !== "module");
    return own
      .toSorted(([a], [b]) => Number(!a.outer) - Number(!b.outer))
      .map(([, fn]) => ({ kind: "function", fn, before: [] }));
  };
  const itemsFor = (item: hir.Item): Item[] => {
    switch (item.kind) {
      case "variable": {
        const variable = globals.get(item.variable);
        return variable && !("kind" in variable) && out.declared.has(item.variable)
          ? [{ kind: "declare", variable, before: [] }]
          : [];
      }
      case "function":
        return functionsIn(item.fn);
      case "class":
      case "type": {
        const own = shapes.filter(
          ({ traits }) => (traits.class?.key ?? traits.record?.key) === item.key,
        );
        return [...new Set(own.map((each) => out.types.layouts.structOf(each)))]
          .filter(({ library }) => !library)
          .map((struct) => ({ kind: "struct", struct, before: [] }));
      }
      case "enum":
        return enumItems(out, item, globals);
      case "note":
        return [{ kind: "note", before: [] }];
    }
  };
  const items = module.items.flatMap((item) =>
    withComments(itemsFor(item), item, item.kind === "function" ? item.fn.node : undefined),
  );
  return [...items.slice(0, -1), ...functionsIn(module.start), ...items.slice(-1)];
}

/** What leaves no trace loses its own comments, but not those that stand apart before it. */
function withComments(
  items: Item[],
  { before, after }: Commented,
  node: ts.Node | undefined,
): Item[] {
  const apart = before.findLastIndex(({ kind }) => kind === "blank") + 1;
  const at = items.findIndex(
    (each) => !node || (each.kind === "function" && each.fn.node === node),
  );
  if (at < 0) return [{ kind: "note", before: before.slice(0, apart) }, ...items];
  if (at === 0) return items.with(0, { ...items[0], before, after });
  return [
    { kind: "note", before: before.slice(0, apart) },
    ...items.with(at, { ...items[at], before: before.slice(apart), after }),
  ];
}

function enumItems(
  out: Output,
  item: hir.Item & { kind: "enum" },
  globals: ReturnType<typeof localsOf>,
): Item[] {
  const members = item.members.flatMap((each): Stmt[] => {
    if (isTrivia(each)) return [each];
    const variable =
      each.kind === "declare" && (globals.get(each.variable) as Variable | undefined);
    return variable ? [declare(variable, variable.value)] : [];
  });
  const enumeration = out.types.enumerationAt(item.key);
  if (enumeration) return [{ kind: "enum", enumeration, members, before: [] }];
  return members.flatMap((each) => (each.kind === "declare" ? [{ ...each, before: [] }] : []));
}

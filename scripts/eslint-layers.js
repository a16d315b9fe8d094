// An ESLint rule: the top-level folders import in one direction.
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const folderOf = (path) => relative(root, path).split(sep)[0];

/** Its option lists the folders from the bottom up. Each may import itself and those before it. */
export const layers = {
  meta: { schema: [{ type: "array", items: { type: "string" } }] },
  create(context) {
    const [order] = context.options;
    const own = folderOf(context.filename);
    const check = ({ source }) => {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const other = folderOf(resolve(dirname(context.filename), source.value));
      if (order.slice(0, order.indexOf(own) + 1).includes(other)) return;
      const message = `${own}/ may not import ${other}/. The order is ${order.join(" < ")}.`;
      context.report({ node: source, message });
    };
    return {
      "ImportDeclaration, ImportExpression, TSImportType": check,
      "ExportNamedDeclaration, ExportAllDeclaration": check,
    };
  },
};

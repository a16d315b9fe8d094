/**
 * The qualified name in a C++ symbol, without parameters or template arguments, so that overloads,
 * instances and the compiler's clones of a function share one name. A lambda or a local static
 * takes its function's name.
 */
export function demangle(symbol: string): string {
  const plain = symbol.replace(/\..*/, "");
  const start = /^_ZZ*(N[KVr]*)?/.exec(plain);
  if (!start) return plain || symbol;
  // Lengths count bytes, and a name may hold any letter.
  const bytes = Buffer.from(plain.slice(start[0].length)).toString("latin1");
  const parts = readParts(bytes, start[1] !== undefined).filter((part) => part !== "_GLOBAL__N_1");
  return parts.length > 0 ? Buffer.from(parts.join("::"), "latin1").toString() : plain;
}

function readParts(text: string, isNested: boolean): string[] {
  const parts: string[] = [];
  let templateDepth = 0;
  while (text !== "" && (isNested || parts.length === 0)) {
    const inArguments = templateDepth > 0;
    const [token] = (inArguments ? ARGUMENT_TOKEN : NAME_TOKEN).exec(text)!;
    text = text.slice(token.length);
    const length = /^\d/.test(token) ? Number(token) : 0;
    if (inArguments) {
      templateDepth += token === "E" ? -1 : Number(/^[INFJ]$/.test(token));
    } else if (token === "I") templateDepth = 1;
    else if (length > 0) parts.push(text.slice(0, length));
    else if (/^C\d/.test(token)) parts.push(parts.at(-1)!);
    else if (/^D\d/.test(token)) parts.push(`~${parts.at(-1)}`);
    else if (token === "St") parts.push("std");
    else if (/^[a-z]/.test(token)) parts.push("operator");
    else if (token !== "L") break;
    text = text.slice(length);
  }
  return parts;
}

const NAME_TOKEN = /^(\d+|[CD]\d|St|[a-z]{2}|.)/s;
// Literals, array sizes and back-references hold digits that are no name's length.
const ARGUMENT_TOKEN = /^(L[a-z]n?\d+E|[AST][\dA-Z]*_|\d+|.)/s;

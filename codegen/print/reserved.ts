import { readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import type { Name } from "./tree.ts";

const KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t
  char16_t char32_t class co_await co_return co_yield compl concept const const_cast consteval
  constexpr constinit continue decltype default delete do double dynamic_cast else enum explicit
  export extern false float for friend goto if inline int long mutable namespace new noexcept not
  not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires
  return short signed sizeof static static_assert static_cast struct switch template this
  thread_local throw true try typedef typeid typename typeof union unsigned using virtual void
  volatile wchar_t while xor xor_eq`;

/** The names that every sketch relies on. */
const OURS = "gb gbts int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t";

/** What a desktop's C library adds, for the `host` back end. */
const DESKTOP_MACROS = `linux unix i386 issubnormal strdupa strndupa be16toh be32toh be64toh le16toh
  le32toh le64toh htobe* htole* FP_* HUGE_VAL_* M_* SNAN* INT8_* INT16_* INT32_* INT64_* INTMAX_*
  INTPTR_* INT_* UINT* PTRDIFF_WIDTH SIG_ATOMIC_WIDTH SIZE_WIDTH WCHAR_WIDTH WINT_WIDTH WCONTINUED
  WEXITED WEXITSTATUS WIFCONTINUED WIFEXITED WIFSIGNALED WIFSTOPPED WNOHANG WNOWAIT WSTOPPED
  WSTOPSIG WTERMSIG WUNTRACED`;

interface Reserved {
  everywhere: Set<string>;
  macroPrefixes: string[];
  globals: Set<string>;
}

let reserved: Reserved | undefined;

/** Each line is a name that the Arduino core or the library takes. A `*` ends a prefix. */
function readReserved(): Reserved {
  const text = readFileSync(packagePath("codegen", "print", "reserved-names.txt"), "utf8");
  const lines = text.split(/\r?\n/).map((line) => line.split("\t"));
  const macros = lines.filter(([, kind]) => kind === "macro").map(([name]) => name);
  macros.push(...DESKTOP_MACROS.split(/\s+/));
  return {
    everywhere: new Set([...macros, ...`${KEYWORDS} ${OURS}`.split(/\s+/)]),
    macroPrefixes: macros.filter((name) => name.endsWith("*")).map((name) => name.slice(0, -1)),
    globals: new Set(lines.map(([name]) => name)),
  };
}

export function isReserved(text: string, kind: Name["kind"]): boolean {
  const { everywhere, macroPrefixes, globals } = (reserved ??= readReserved());
  if (everywhere.has(text) || (kind === "type" && text === "game")) return true;
  if (!text.endsWith("_") && macroPrefixes.some((each) => text.startsWith(each))) return true;
  // The game's namespace hides a global name, but a call could still find it through an argument.
  return kind === "function" && globals.has(text);
}

/** The nearest identifier that GCC 7 accepts and that C++ does not keep for itself. */
export function spelling(wanted: string): string {
  if (/^[a-z][a-z\d]*$/i.test(wanted)) return wanted;
  const ascii = wanted
    .replace(/^#/, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\0-\x7f]/gu, (character) => `u${character.codePointAt(0)!.toString(16)}`)
    .replace(/\W/g, "_")
    .replace(/^_+(.*)/, "$1_")
    .replace(/__+/g, "_");
  return /^[a-z]/i.test(ascii) ? ascii : `v${ascii}`;
}

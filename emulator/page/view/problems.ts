import type { Diagnostic } from "../../../codegen/index.ts";
import type { SourceLocation } from "../../../common/game.ts";
import type { RunFault } from "../run/protocol.ts";
import { button, byId, counted, element, formatNumber } from "./dom.ts";

const MAX_SHOWN = 20;

/** Covers the screen with the program's errors, or else with the fault at the playhead. */
export class ProblemsView {
  private shown?: Diagnostic[] | RunFault;

  show(errors: Diagnostic[], fault?: RunFault): void {
    const problem = errors.length > 0 ? errors : fault;
    if (problem === this.shown) return;
    this.shown = problem;
    const cover = byId("problems");
    cover.hidden = !problem;
    cover.replaceChildren(
      ...(errors.length > 0 ? errorList(errors) : fault ? faultNote(fault) : []),
    );
  }
}

function errorList(errors: Diagnostic[]): HTMLElement[] {
  return [
    element("h2", "", counted(errors.length, "error")),
    ...errors.slice(0, MAX_SHOWN).map(diagnosticCard),
    element("p", "quiet", "Save the correction, and the game goes on."),
  ];
}

function faultNote({ frame, reason, location }: RunFault): HTMLElement[] {
  const message = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}`.replace(/\.?$/, ".");
  const cause = "A console would go wrong here, so the emulator has stopped.";
  const stepBack = frame === 0 ? "" : ", or step back to see what led here";
  return [
    element("h2", "", frame === 0 ? "Fault at start" : `Fault in frame ${formatNumber(frame)}`),
    diagnosticCard({ code: "", severity: "error", message, remedy: "", location }),
    element("p", "quiet developer", `${cause} Save a correction${stepBack}.`),
    element("p", "quiet player", `${cause} Your save is as the game left it.`),
    button("boxed player", "Restart the game", () => byId("restart").click()),
  ];
}

export function diagnosticCard(diagnostic: Diagnostic): HTMLElement {
  const { code, severity, message, remedy, location } = diagnostic;
  const place = location ? `${location.file}:${location.line}:${location.column}` : "";
  return element(
    "div",
    `problem ${severity}`,
    element("p", "place", element("span", "", place), element("span", "", code)),
    element("p", "message", ...withCode(message)),
    location ? sourceExcerpt(location) : "",
    remedy ? element("p", "remedy", ...withCode(remedy)) : "",
  );
}

/** A message marks its code with backticks. */
function withCode(text: string): (HTMLElement | string)[] {
  const parts = text.split(/`([^`\n]+)`/);
  return parts.map((part, index) => (index % 2 === 1 ? element("code", "", part) : part));
}

function sourceExcerpt({ line, column, length, sourceLine }: SourceLocation): HTMLElement {
  const [start, end] = [column - 1, column - 1 + Math.max(1, length)];
  const code = element(
    "code",
    "",
    sourceLine.slice(0, start).trimStart(),
    element("mark", "", sourceLine.slice(start, end) || " "),
    sourceLine.slice(end),
  );
  return element("pre", "", element("span", "number", String(line)), code);
}

import type { Diagnostic } from "../../../codegen/index.ts";
import type { SourceLocation } from "../../game.ts";
import type { RunFault } from "../run/protocol.ts";
import { byId, counted, element } from "./dom.ts";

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
  const advice = frame === 0 ? "Correct it and save." : "Step back to see what led here.";
  return [
    element("h2", "", frame === 0 ? "Fault at start" : `Fault in frame ${frame}`),
    diagnosticCard({ code: "", severity: "error", message: reason, remedy: "", location }),
    element("p", "quiet", `The console would not do what the source says. ${advice}`),
  ];
}

export function diagnosticCard(diagnostic: Diagnostic): HTMLElement {
  const { code, severity, message, remedy, location } = diagnostic;
  const place = location ? `${location.file}:${location.line}:${location.column}` : "";
  return element(
    "div",
    `problem ${severity}`,
    element("p", "place", element("span", "", place), element("span", "", code)),
    element("p", "message", message),
    location ? sourceExcerpt(location) : "",
    remedy ? element("p", "remedy", remedy) : "",
  );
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

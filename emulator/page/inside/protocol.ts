import type { PoolFrame, PoolSummary } from "../../pool/history.ts";
import type { RunRequest, StartRequest } from "../run/protocol.ts";

/** A module, one of its variables, and then a key for each step into the value. */
export type Path = string[];

/** What the page asks of a worker that runs the game a second time, to look inside it. */
export interface InspectRequest extends Pick<RunRequest, "buttons" | "messages"> {
  /** Comes first, if the frames are the run's first. */
  powerOn?: StartRequest;
  interest: Interest;
}

/** The variables in one frame, or one number or the pool in every frame. */
export type Interest = { frame: number; view: View } | { path: Path } | { pool: true };

export interface View {
  /** The ids of the rows that were clicked. Modules start unfolded, and all else folded. */
  toggled: string[];
  /** Part of a variable's or a module's name. */
  filter: string;
  showsConstants: boolean;
}

export interface Inspection {
  /** The number of the last frame run. The worker may stop short, so as to answer promptly. */
  at: number;
  hasFaulted: boolean;
  /** Once the frame of interest has run. */
  rows?: Row[];
  /** The number after each of these frames, or NaN where there was none. */
  numbers: number[];
  /** For the run so far, and for each of these frames. */
  pool?: { summary: PoolSummary; frames: PoolFrame[] };
}

export interface Row {
  id: string;
  depth: number;
  label: string;
  text: string;
  isChanged: boolean;
  /** The text before the frame, for a changed value without parts. */
  was?: string;
  /** Absent for a value without parts. */
  isOpen?: boolean;
  /** Present for what can be plotted. */
  path?: Path;
}

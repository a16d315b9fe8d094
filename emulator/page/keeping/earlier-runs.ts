import { formatRecording, parseRecording } from "../../recording/index.ts";
import { InputTrack } from "../run/input-track.ts";
import type { Run } from "../run/player.ts";
import type { Storage } from "./storage.ts";

export interface EarlierRun extends Run {
  time: number;
  /** What ended it, such as "restart". */
  leftBy: string;
}

interface StoredRun {
  recording: string;
  position: number;
  time: number;
  leftBy: string;
}

const PLACES = 10;
const KEY = "runs";

/** The runs that this tab has left. `storage` is the tab's own, which outlasts a reload. */
export class EarlierRuns {
  /** Newest first. It is replaced whenever it changes. */
  list: readonly EarlierRun[] = [];

  constructor(
    private readonly gameName: string,
    private readonly storage: Storage,
    private readonly now: () => number = Date.now,
  ) {
    try {
      this.list = (storage.readJson<StoredRun[]>(KEY) ?? []).map(({ recording, ...rest }) => ({
        ...rest,
        track: InputTrack.played(parseRecording(recording, KEY, gameName)),
      }));
    } catch {
      // Another release has stored them in its own way.
    }
  }

  add(run: Run, leftBy: string): EarlierRun {
    const added = { ...run, leftBy, time: this.now() };
    const list = [added, ...this.list];
    // A run without any input can be had again by waiting, so those go first.
    const idle = list.findLast(({ track }, index) => index > 0 && !track.hasInput);
    this.list = list.filter((each) => list.length <= PLACES || each !== (idle ?? list.at(-1)));
    return added;
  }

  remove(run: EarlierRun): void {
    this.list = this.list.filter((each) => each !== run);
  }

  /** Call when the page may be about to go. If they do not all fit, the oldest are left out. */
  store(current: Run): void {
    const runs = [{ ...current, leftBy: "reload", time: this.now() }, ...this.list]
      .filter(({ track }) => track.hasInput && track.fitsRecording)
      .slice(0, PLACES)
      .map(({ track, position, time, leftBy }): StoredRun => {
        const recording = formatRecording(track.recordingUpTo(track.length), this.gameName);
        return { recording, position, time, leftBy };
      });
    while (!this.storage.write(KEY, JSON.stringify(runs)) && runs.pop());
  }
}

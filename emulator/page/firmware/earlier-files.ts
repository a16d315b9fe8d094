import { download } from "../files/transfer.ts";
import { REASONS } from "../keeping/kept-cards.ts";
import { compareSaves, historyRow, LIST_MILLIS } from "../panels/history-row.ts";
import type { Panel } from "../panels/tabs.ts";
import { button, byId, element, icon } from "../view/dom.ts";
import { attempt } from "../view/toast.ts";
import type { EarlierFile, FirmwareCard } from "./card.ts";

/** A firmware's Settings: the earlier versions of the files on its card. */
export class EarlierFilesPanel implements Panel {
  private readonly list = byId("kept-cards");
  private listed = "";
  private listedAt = -Infinity;

  constructor(
    private readonly card: FirmwareCard,
    private readonly restore: (path: string, bytes: Uint8Array) => void,
  ) {
    const title = byId("kept-cards-title");
    title.textContent = "Earlier saves";
    const help = "Language and volume are in the HOME menu. Open or drop a SAVE.SAV to import it.";
    byId("settings-panel").replaceChildren(element("p", "quiet", help), title, this.list);
  }

  update(): void {
    if (performance.now() - this.listedAt < LIST_MILLIS) return;
    this.listedAt = performance.now();
    const files = this.card.earlierFiles();
    const listed = files.map(({ key }) => key).join();
    if (listed !== this.listed) this.list.replaceChildren(...files.map((file) => this.row(file)));
    this.listed = listed;
  }

  private row({ path, time, reason, save, current }: EarlierFile): HTMLElement {
    const name = path.slice(path.lastIndexOf("/") + 1);
    return historyRow(time, `${path}. ${REASONS[reason]}. ${compareSaves(save, current).text}`, [
      button("boxed", "Restore", () => attempt(() => this.restore(path, save))),
      button(
        "boxed",
        icon("save"),
        () => download(name, save, "application/octet-stream"),
        "Export this file",
      ),
    ]);
  }
}

// RAM has room for one board of the player's beside the run. Before another takes its place, a
// board that was edited and never saved goes to the card's backup slot.

import { FULL_FRAME, overspend } from "../frame.ts";
import { OWN_AT, memory } from "../memory.ts";
import { Notice, showNotice } from "../view/notices.ts";
import { holdsWideOwn, isOwnUnsaved, own, releaseOwn } from "../world/starts.ts";
import { Store, swap } from "../world/stores.ts";
import { saveSlot } from "./card.ts";
import { BACKUP_SLOT } from "./format.ts";

/** It holds a blob, so call it where the stack is shallow. */
export function backUpOwn(): void {
  if (!isOwnUnsaved()) return;
  const wide = holdsWideOwn();
  if (wide) swap(Store.Own);
  const saved = saveSlot(BACKUP_SLOT, memory.subarray(wide ? 0 : OWN_AT), own);
  if (wide) swap(Store.Own);
  releaseOwn();
  showNotice(saved ? Notice.BackedUp : Notice.NotBackedUp);
  overspend(FULL_FRAME);
}

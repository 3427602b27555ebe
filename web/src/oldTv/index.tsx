/** Makes the table screens work from Chromium 83 on. A current browser never loads any of this. */
import "./polyfills";
import type { VNode } from "preact";
import { addChores, keepSettled } from "./layout";
import { swapSheets } from "./sheets";
import { TvPagesOnly } from "./TvPagesOnly";

/** Of the browsers that come here only Chromium has the first, and it has had the second since 83. */
const isRecentEnough = "computedStyleMap" in Element.prototype && CSS.supports("selector(a)");

export async function startOnOldTv(start: (app: VNode) => void, app: VNode): Promise<void> {
  const notice = document.getElementById("too-old");
  if (!isRecentEnough || !notice) return;
  await swapSheets(addChores);
  keepSettled();
  start(<TvPagesOnly notice={notice}>{app}</TvPagesOnly>);
}

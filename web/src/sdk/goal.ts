/** The goal of a game that is played together. */
import { computed } from "@preact/signals";
import type { TeamGoal } from "../net/protocol";
import { view } from "../net/room";

/** Of the table on show. */
export const teamGoal = computed(() => view.value?.match?.tables[view.value.match.table]?.goal ?? null);

export function starsFor(score: number, { stars }: TeamGoal): number {
  return stars.filter((mark) => score >= mark).length;
}

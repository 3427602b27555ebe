import { createHash } from "node:crypto";

/** A short name that is the same for the same text, in whichever sheet that stands. */
export function nameFor(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

/** What the shell adds to every screen, so that a game's screens need not know about it. */
import { type ComponentChildren, createContext } from "preact";

interface Parts {
  menuButton?: ComponentChildren;
  /** The rules and the reactions. */
  tools?: ComponentChildren;
  /** For the host, beside the name of somebody who is offline and is waited for. */
  goOnButton?: ComponentChildren;
  /** For the host, the way to the shapes or names that wait to be looked at. */
  deskButton?: ComponentChildren;
  /** How to join, for a table screen. */
  corner?: ComponentChildren;
  /** How to get from plain http to a page that may use the camera. */
  secureLinkOffer?: ComponentChildren;
}

export const ShellParts = createContext<Parts>({});

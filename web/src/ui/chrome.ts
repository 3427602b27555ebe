/** What the shell adds to every screen, so that a game's screens need not know about it. */
import { type ComponentChildren, createContext } from "preact";

interface Parts {
  menuButton?: ComponentChildren;
  /** The rules and the reactions. */
  tools?: ComponentChildren;
  /** How to join, for a table screen. */
  corner?: ComponentChildren;
}

export const Chrome = createContext<Parts>({});

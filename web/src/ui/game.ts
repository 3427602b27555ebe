/** What `games/NAME/index.tsx` exports by default. The components take no props: they read the view. */
import type { ComponentType } from "preact";

export interface GameScreens {
  /** A `<PhoneScreen>` for a player, an audience guest, a host who does not play, or a watcher's phone. */
  Phone: ComponentType;
  /** A `<TableScreen>` for the TV. */
  Table: ComponentType;
  /** About twenty seconds of animation that fills a size container. The shell adds the frame and "Skip". */
  HowTo: ComponentType;
  /** A summary for a sheet, in the lobby too: `view.game` may be null, and `view.settings.game` is set. */
  Rules: ComponentType;
  /** The lobby's toy, which fills a size container. */
  Playground: ComponentType;
}

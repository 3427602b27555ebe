import "./ui/theme.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followAppearance } from "./ui/appearance";
import { keepFocus } from "./ui/focus";
import { unlockSoundOnTap } from "./ui/sound";
import { guardTaps } from "./ui/tapGuard";

// The theme hides the server's notice by the same test. In an older browser it is all that the page shows.
if (CSS.supports("(container-type: size) and (height: 1dvh) and selector(:has(a))")) {
  document.getElementById("too-old")?.remove();
  followAppearance();
  unlockSoundOnTap();
  guardTaps();
  keepFocus();
  render(<App />, document.getElementById("app") ?? document.body);
}

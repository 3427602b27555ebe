import "./ui/theme.css";
import { render, type VNode } from "preact";
import { App } from "./shell/App";
import { followAppearance } from "./ui/appearance";
import { isCurrentBrowser } from "./ui/browserSupport";
import { keepFocus } from "./ui/focus";
import { unlockSoundOnTap } from "./ui/sound";
import { guardTaps } from "./ui/tapGuard";

function start(app: VNode): void {
  followAppearance();
  unlockSoundOnTap();
  guardTaps();
  keepFocus();
  addEventListener("keydown", awaitRemote);
  render(app, document.getElementById("app") ?? document.body);
}

/** Only a device with arrow keys fetches the code for them. */
function awaitRemote(event: KeyboardEvent): void {
  if (!/^Arrow/.test(event.key)) return;
  removeEventListener("keydown", awaitRemote);
  void import("./ui/remote").then((remote) => remote.followRemote(event));
}

if (isCurrentBrowser) {
  document.getElementById("too-old")?.remove();
  start(<App />);
} else {
  // The server's notice stays, unless this turns out to be a TV that can show the table.
  void import("./oldTv").then((oldTv) => oldTv.startOnOldTv(start, <App />));
}

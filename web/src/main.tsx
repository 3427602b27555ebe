import "./ui/theme.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followAppearance } from "./ui/appearance";
import { unlockSoundOnTap } from "./ui/sound";

followAppearance();
unlockSoundOnTap();
render(<App />, document.getElementById("app") ?? document.body);

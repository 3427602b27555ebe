// The frame of a shared device while the cards lie open. The presenter's secret shows only under their finger.
import type { ComponentChildren } from "preact";
import { holder } from "../../../net/room";
import { putDown, takeDevice } from "../../../net/sharing";
import { classes } from "../../../ui/classes";
import { HoldButton } from "../../../ui/HoldButton";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { type AnyFigurata, isOnScreen, shortNameOf } from "../people";
import { OpenSecret } from "../presenter/Secret";
import { Spotlight } from "../stage/Spotlight";
import { Stage } from "../stage/Stage";
import "./OpenScreen.css";

interface Props {
  game: AnyFigurata;
  status: ComponentChildren;
  prompt: string;
  news: ComponentChildren;
  action: ComponentChildren;
  /** The cards. */
  children: ComponentChildren;
}

export function OpenScreen({ game, status, prompt, news, action, children }: Props) {
  const peeking = game.you?.seat === game.presenter;
  return (
    <PhoneScreen
      class={classes("figurata-phone figurata-open", isOnScreen(game) && "figurata-with-pose")}
      status={status}
      prompt={peeking ? t("Only {name} may look.", { name: shortNameOf(game.presenter) }) : prompt}
      countdown={game.phase !== "count"}
      aside={<Stage picture={peeking ? <OpenSecret game={game} /> : <Spotlight game={game} />}>{news}</Stage>}
      action={action}
    >
      {children}
    </PhoneScreen>
  );
}

/** `isDue` while the presenter has yet to see the figure. */
export function PeekButton({ game, isDue }: { game: AnyFigurata; isDue?: boolean }) {
  const name = shortNameOf(game.presenter);
  return (
    <HoldButton
      kind={isDue ? "primary" : "plain"}
      picture={<Token badge={holder(game.presenter).badge} />}
      onHeld={() => takeDevice(game.presenter)}
      onRelease={putDown}
    >
      {t("{name} peeks", { name })}
    </HoldButton>
  );
}

// The presenter's phone, in every game and all three ways.

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { CameraAdvice } from "../../../body/Camera";
import { camera, useCamera } from "../../../body/camera/controller";
import { holder, play } from "../../../net/room";
import { awaitedHere, putDown } from "../../../net/sharing";
import { Button } from "../../../ui/Button";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { t } from "../../../ui/text";
import { useSummons } from "../hooks";
import { Pictogram } from "../Pictogram";
import { type AnyFigurata, guessersOf, isPreparing } from "../people";
import type { Abandon } from "../protocol";
import { ReadyButton, Waiting } from "../ReadyButton";
import { Spotlight } from "../stage/Spotlight";
import { Stage } from "../stage/Stage";
import { CoveredSecret, OpenSecret } from "./Secret";
import { StagedCamera } from "./StagedCamera";
import { StagedPuppet } from "./StagedPuppet";
import { WayChoice } from "./WayChoice";
import { presentBy } from "./way";
import "./presenter.css";

interface Props {
  game: AnyFigurata;
  status: ComponentChildren;
  news: ComponentChildren;
}

export function PresenterScreen({ game, status, news }: Props) {
  const way = game.ways[game.presenter] ?? "in_person";
  const framing = game.phase === "framing";
  const { task, picture } = parts(game);
  useCamera(way === "camera");
  useSummons(`${game.step} ${framing} ${game.phase === "last_call"}`);
  return (
    <PhoneScreen
      class={`figurata-phone presenter presenter-${framing ? "framing" : way}`}
      status={status}
      prompt={prompt(game)}
      countdown={game.phase !== "count"}
      aside={
        <>
          {!framing && <Stage picture={picture}>{news}</Stage>}
          {!framing && game.phase !== "last_call" && way === "camera" && <CameraAdvice />}
          <WayChoice way={way} />
        </>
      }
      action={<Action game={game} />}
    >
      {task}
    </PhoneScreen>
  );
}

/** What takes the large part of the screen, and what the small picture. */
function parts(game: AnyFigurata): { task: ComponentChildren; picture?: ComponentChildren } {
  const way = game.ways[game.presenter];
  const secret = <OpenSecret game={game} />;

  if (way !== "puppet" && way !== "camera")
    return { task: <CoveredSecret game={game} />, picture: botsGuess(game) && <BotsNote /> };
  // The pose no longer counts, so the presenter sees what the guessers do.
  if (game.phase === "last_call")
    return {
      task: (
        <div class="secret-cover">
          <Spotlight game={game} />
        </div>
      ),
      picture: secret,
    };
  if (way === "puppet") return { task: <StagedPuppet key={game.step} game={game} />, picture: secret };

  const mirror = <StagedCamera game={game} />;
  if (game.phase === "framing" || cameraNeedsRoom.value) return { task: mirror, picture: secret };
  return { task: <div class="secret-cover">{secret}</div>, picture: <div class="spotlight">{mirror}</div> };
}

/** Its questions and failures come with text and buttons. */
const cameraNeedsRoom = computed(() => camera.value.status !== "tracking");
const cameraOpening = computed(() => camera.value.status === "opening");
const cameraFailed = computed(() => camera.value.status === "failed");

function botsGuess(game: AnyFigurata): boolean {
  return guessersOf(game).some((seat) => holder(seat).bot);
}

function BotsNote() {
  return <p class="bots-note paper">{t("Bots can’t see you. Pick Camera or Puppet to let them guess.")}</p>;
}

function Action({ game }: { game: AnyFigurata }) {
  if (game.ways[game.presenter] === "camera" && cameraFailed.value)
    return (
      <Button kind="primary" onClick={() => presentBy("puppet")}>
        <Pictogram name="puppet" />
        {t("Use the puppet")}
      </Button>
    );
  if (game.phase === "framing")
    return cameraNeedsRoom.value ? null : (
      <ReadyButton game={game} icon="play">
        {t("Start anyway")}
      </ReadyButton>
    );
  if (isPreparing(game))
    return (
      <ReadyButton game={game} icon="check">
        {t("I’m ready")}
      </ReadyButton>
    );
  if (awaitedHere.value.length > 0)
    return (
      <Button kind="primary" icon="people" onClick={putDown}>
        {t("Let them guess")}
      </Button>
    );
  if (game.game === "figurata" || !game.you?.can_abandon) return <Waiting game={game} />;
  return (
    <Button kind="secondary" icon="skip" onClick={() => play<Abandon>({ type: "abandon" })}>
      {t("Skip this figure")}
    </Button>
  );
}

function prompt(game: AnyFigurata): string {
  const way = game.ways[game.presenter];
  if (way === "camera" && cameraFailed.value) return t("The camera can’t be used");
  if (game.phase === "framing")
    return cameraOpening.value ? t("Allow the camera") : t("Prop up your phone and step back");
  if (game.phase === "last_call")
    return game.game === "figurata"
      ? t("Stop posing! They get a last chance")
      : t("Time! Freeze for one last guess");
  if (way === "puppet")
    return game.phase === "look"
      ? t("Your secret figure. Get the puppet ready!")
      : t("Bend the puppet into your figure");
  if (game.phase === "look") return t("Your secret figure. Don’t let them see!");
  return t("Be the figure. No talking!");
}

/** The lobby on a phone or laptop. The host invites, picks and starts; the others see what is coming. */
import { useContext, useState } from "preact/hooks";
import type { Lobby as LobbyView } from "../../net/protocol";
import { isHost } from "../../net/room";
import { peopleHere } from "../../net/sharing";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { mediaQuery } from "../../ui/device";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { ShellParts } from "../../ui/shellParts";
import { Token } from "../../ui/Token";
import { list, t, tn } from "../../ui/text";
import { GameCard } from "../art/GameCard";
import { Standee } from "../art/Standee";
import { AddBotButton } from "../bots/AddBot";
import { roomTitle } from "../desk/rules";
import { KeepButton, WallButton } from "../group/WallButton";
import { PicturesSwitch } from "../menu/PicturesSwitch";
import { PlayTooSheet } from "../menu/PlayerSheet";
import { AlbumButton } from "../room/AlbumInRoom";
import { chosenGame, isOwner, me, playersById, room } from "../room/current";
import { screensOf, WithScreens } from "../room/gameScreens";
import { openSheet } from "../room/sheets";
import { AddCompanionButton, OneScreenNames } from "../sharing/Companions";
import { WordsButton, WordsInPlay } from "../words/WordsButton";
import { BestScore, GamePicker } from "./GamePicker";
import { ChildrenSwitch, RaceAdvice } from "./Household";
import { Invite, InviteSheet, TroubleButton } from "./Invite";
import { MissedWords } from "./MissedWords";
import { Roster } from "./Roster";
import { ArrangeButton, OneTableButton, OtherSeatingButton, roomyFoot, StartButtons } from "./StartButtons";
import { seatsAtTables, waitingLine } from "./start";
import { TeamChoice } from "./TeamChoice";
import "./Lobby.css";

const largeScreen = mediaQuery("(min-width: 44em) and (min-height: 44em)");

function posesFromAfar(): boolean {
  return Boolean(me.value) && !room.value.settings.together && chosenGame.value.hasPosing === true;
}

function isOneScreen(): boolean {
  return room.value.settings.one_screen && isOwner.value;
}

/** Assumed until the game's screens have come, so that the lobby does not shift then. */
function hasPlayground(): boolean {
  const screens = screensOf(chosenGame.value);
  return !screens || screens.Playground !== undefined;
}

export function Lobby({ onJoin }: { onJoin?: () => void }) {
  const [warmingUp, setWarmingUp] = useState(false);
  const { menuButton, tools } = useContext(ShellParts);
  const { lobby, you } = room.value;
  if (!lobby) return null;
  if (warmingUp) return <WarmUp onDone={() => setWarmingUp(false)} />;

  const warmUp = () => setWarmingUp(true);
  return (
    <main class="lobby">
      <div class="lobby-bar band">
        {menuButton}
        <h1>{roomTitle.value}</h1>
        {tools}
      </div>
      {isHost.value ? <HostParts lobby={lobby} onWarmUp={warmUp} /> : <GuestParts lobby={lobby} />}
      <div class="lobby-foot">
        {isHost.value ? (
          <StartButtons lobby={lobby} />
        ) : (
          <>
            <p role="status">{waitingLine(lobby)}</p>
            {!you && onJoin ? (
              <Button kind="primary" onClick={onJoin}>
                {t("Join as a player")}
              </Button>
            ) : (
              hasPlayground() && (
                <Button kind="primary" onClick={warmUp}>
                  {posesFromAfar() ? t("Choose how you pose") : t("Warm up while you wait")}
                </Button>
              )
            )}
          </>
        )}
      </div>
    </main>
  );
}

function HostParts({ lobby, onWarmUp }: { lobby: LobbyView; onWarmUp: () => void }) {
  return (
    <div class={classes("lobby-parts lobby-hosting", isOneScreen() && "lobby-one-screen")}>
      <div class="lobby-first">{isOneScreen() ? <OneScreenNames /> : <Invite />}</div>
      <section class="lobby-game">
        <div class="lobby-heading">
          <h2>{t("Pick a game")}</h2>
          {hasPlayground() && (
            <Button kind="quiet" icon="play" onClick={onWarmUp}>
              {posesFromAfar() ? t("Choose how you pose") : t("Warm up")}
            </Button>
          )}
        </div>
        <GamePicker lobby={lobby} />
        <RaceAdvice lobby={lobby} />
        <WordsButton />
        <MissedWords lobby={lobby} />
        {largeScreen.value && <ChildrenSwitch />}
      </section>
      <People lobby={lobby} />
      {!isOneScreen() && <TroubleButton />}
    </div>
  );
}

function GuestParts({ lobby }: { lobby: LobbyView }) {
  const player = me.value;
  return (
    <div class="lobby-parts">
      <div class={classes("lobby-first lobby-welcome", lobby.teams.length > 0 && "lobby-welcome-brief")}>
        {player && (
          <div class="lobby-self">
            <Standee badge={player.badge} />
            <Token badge={player.badge} />
          </div>
        )}
        <h2>{welcome()}</h2>
        {player ? <AddCompanionButton /> : <p>{t("When the game starts, guess along here.")}</p>}
        {player && <SeatNews lobby={lobby} id={player.id} />}
      </div>
      <div class="lobby-game">
        <GameCard game={chosenGame.value}>
          <WordsInPlay />
          <BestScore lobby={lobby} />
        </GameCard>
        {player && chosenGame.value.takesOwnWords && peopleHere.value.length === 1 && (
          <PicturesSwitch player={player} />
        )}
      </div>
      <People lobby={lobby} />
    </div>
  );
}

function SeatNews({ lobby, id }: { lobby: LobbyView; id: string }) {
  const table = lobby.tables.findIndex((players) => players.includes(id));
  if (!seatsAtTables(lobby) || table < 0)
    return lobby.lineup.includes(id) ? null : (
      <p>{t("All seats are taken this time. You guess along, and are first in line for the next game.")}</p>
    );
  return (
    <p>
      {lobby.arranged
        ? t("You play at table {number}.", { number: table + 1 })
        : t("You get your table when the game starts.")}
    </p>
  );
}

function welcome(): string {
  const names = peopleHere.value.map(({ name }) => name);
  if (names.length > 1) return t("You’re all in, {names}!", { names: list(names, 3) });
  return names[0] ? t("You’re in, {name}!", { name: names[0] }) : t("You are watching");
}

function People({ lobby }: { lobby: LobbyView }) {
  const { players, you, group } = room.value;
  const lineup = playersById(lobby.lineup);
  const splits = seatsAtTables(lobby);
  const BotAdvice = screensOf(chosenGame.value)?.BotAdvice;
  // It is a guest's one task, while the host first needs to see who has come.
  const teamChoice = me.value && lobby.teams.length > 0 && !splits && (
    <TeamChoice player={me.value} label={t("Your team")} />
  );
  return (
    <section class="lobby-people">
      <div class="lobby-heading">
        <h2>{tn(players.length, "{count} player", "{count} players")}</h2>
        {you?.role === "host_only" && !isOneScreen() && (
          <Button kind="quiet" icon="plus" onClick={() => openSheet(<PlayTooSheet />)}>
            {t("Play too")}
          </Button>
        )}
        {isHost.value && (splits ? <ArrangeButton /> : <AddBotButton />)}
        {(!isHost.value || isOneScreen()) && (
          <Button kind="quiet" icon="plus" onClick={() => openSheet(<InviteSheet />)}>
            {t("Invite")}
          </Button>
        )}
      </div>
      {!isHost.value && teamChoice}
      <Roster lobby={lobby} roomy={isHost.value && largeScreen.value} />
      {isHost.value && teamChoice}
      {isHost.value && !roomyFoot.value && <OtherSeatingButton />}
      {isHost.value && splits && (
        <>
          <OneTableButton lobby={lobby} />
          <AddBotButton />
        </>
      )}
      {isHost.value && !isOneScreen() && <AddCompanionButton />}
      {isHost.value && !largeScreen.value && <ChildrenSwitch />}
      {BotAdvice && lineup.some(({ bot }) => bot) && <BotAdvice players={lineup} />}
      <AlbumButton label={t("Album of the last game")} />
      {(lobby.album || group) && <WallButton />}
      {lobby.album && <KeepButton />}
    </section>
  );
}

function WarmUp({ onDone }: { onDone: () => void }) {
  return (
    <PhoneScreen
      status={tn(room.value.players.length, "{count} player", "{count} players")}
      prompt={t("Try it out. Nobody else sees this.")}
      countdown={false}
      action={
        <Button icon="back" onClick={onDone}>
          {t("Back to the lobby")}
        </Button>
      }
    >
      <div class="room-stage">
        <WithScreens>{({ Playground }) => Playground && <Playground />}</WithScreens>
      </div>
    </PhoneScreen>
  );
}

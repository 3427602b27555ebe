import { holder, play } from "../../net/room";
import type { OptionsFormProps, Screens } from "../../sdk/game";
import { Button } from "../../ui/Button";
import { Stepper } from "../../ui/controls";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { PlayerChip } from "../../ui/PlayerChip";
import { RuleList } from "../../ui/RuleList";
import { t } from "../../ui/text";
import { WaitingFor } from "../../ui/WaitingFor";
import type { Bid, LowballOptions, LowballView } from "./protocol";
import "./screens.css";

function Phone({ game }: { game: LowballView }) {
  const next = (
    <Button kind="primary" onClick={() => play({ type: "ready" })}>
      {t("Next")}
    </Button>
  );
  return (
    <PhoneScreen
      status={t("Round {round} of {rounds}", { round: game.round, rounds: game.options.rounds })}
      prompt={prompt(game)}
      action={game.you?.can_ready ? next : <WaitingFor players={game.waiting_for.map(holder)} />}
    >
      <div class="lowball-choices">
        {game.you?.can_bid.map((number) => (
          <Button key={number} onClick={() => play<Bid>({ type: "bid", number })}>
            {number}
          </Button>
        ))}
        {game.bids.map((bid, seat) => (
          <PlayerChip key={seat} player={holder(seat)}>
            <b>{bid ?? "–"}</b>
          </PlayerChip>
        ))}
      </div>
    </PhoneScreen>
  );
}

function prompt({ phase, taker, you }: LowballView): string {
  if (phase === "bid") return you?.can_bid.length ? t("Bid low, but alone") : t("The bids are coming in");
  return taker === null ? t("Nobody bid alone") : t("A point for {name}", { name: holder(taker).name });
}

function OptionsForm({ options, change, children }: OptionsFormProps<LowballOptions>) {
  return (
    <>
      <Stepper
        label={t("Rounds")}
        value={options.rounds}
        min={1}
        max={5}
        onChange={(rounds) => change({ rounds })}
      />
      {children}
    </>
  );
}

const Rules = () => (
  <RuleList
    rules={[["lock", t("Bid low, but alone"), t("The lowest bid that nobody else made wins a point.")]]}
  />
);

export const screens: Screens<LowballView, LowballOptions> = { Phone, Rules, OptionsForm };

/** What a shared device shows before any secret: whom to pass it to. A child knows it by their colour and symbol. */
import { useEffect, useState } from "preact/hooks";
import { holder } from "../../net/room";
import { awaitedHere, takeDevice } from "../../net/sharing";
import { badgeOnScreen } from "../../ui/appearance";
import { IconButton } from "../../ui/Button";
import { buzz } from "../../ui/device";
import { HoldButton } from "../../ui/HoldButton";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { shortName } from "../../ui/PlayerChip";
import { playSound } from "../../ui/sound";
import { Token } from "../../ui/Token";
import { t } from "../../ui/text";
import { Standee } from "../art/Standee";
import { currentGame } from "../room/current";
import "./Cover.css";

const MOST_OTHERS = 5;

export function Cover({ called }: { called: number }) {
  const [chosen, choose] = useState(called);
  const others = [...new Set([called, ...awaitedHere.value])].filter((seat) => seat !== chosen);
  const { name, badge } = holder(chosen);
  const values = { name: shortName(name) };

  useEffect(() => {
    buzz();
    playSound("turn");
  }, []);

  return (
    <PhoneScreen
      class="cover"
      status={currentGame.value.title()}
      prompt={t("Pass to {name}", values)}
      aside={
        others.length > 0 && (
          <fieldset class="cover-others">
            <legend class="soft">{t("Or first to")}</legend>
            {others.slice(0, MOST_OTHERS).map((seat) => (
              <IconButton
                key={seat}
                kind="quiet"
                label={t("Pass to {name}", { name: holder(seat).name })}
                onClick={() => choose(seat)}
              >
                <Token badge={holder(seat).badge} />
              </IconButton>
            ))}
          </fieldset>
        )
      }
      action={
        <HoldButton picture={<Token badge={badge} />} onHeld={() => takeDevice(chosen)}>
          {t("I’m {name}", values)}
        </HoldButton>
      }
    >
      <div key={chosen} class="cover-sheet paper" style={{ "--tint": badgeOnScreen(badge).paper }}>
        <div class="cover-person">
          <Standee badge={badge} />
          <Token badge={badge} />
        </div>
        <p>{t("Only {name} may look.", values)}</p>
      </div>
    </PhoneScreen>
  );
}

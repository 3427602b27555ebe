/** The host fills a seat with a computer player. */
import { slowActions } from "../../net/outbox";
import type { Strength } from "../../net/protocol";
import { act } from "../../net/room";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { closeSheet, openSheet } from "../room/sheets";

const STRENGTHS: Strength[] = ["easy", "medium", "hard"];

export function AddBotButton() {
  const add = (strength: Strength) => act({ type: "add_bot", strength });
  const isSending = slowActions.value.includes("add_bot");
  return (
    <Button
      kind="quiet"
      icon="bot"
      disabled={isSending}
      onClick={() => openSheet(<StrengthSheet title={t("Add a bot")} onPick={add} />)}
    >
      {isSending ? t("Sending…") : t("Add a bot")}
    </Button>
  );
}

export function StrengthSheet({ title, onPick }: { title: string; onPick: (strength: Strength) => void }) {
  const labels = { easy: t("Easy"), medium: t("Medium"), hard: t("Hard") };
  function pick(strength: Strength) {
    closeSheet();
    onPick(strength);
  }
  return (
    <Sheet title={title} onClose={closeSheet}>
      <p class="soft">
        {t("Bots see only what you see. A harder one looks more closely, and answers sooner.")}
      </p>
      <div class="menu-tiles">
        {STRENGTHS.map((strength, index) => (
          <Button key={strength} kind="secondary" onClick={() => pick(strength)}>
            <span>
              {STRENGTHS.slice(0, index + 1).map((step) => (
                <Icon key={step} name="bot" />
              ))}
            </span>
            {labels[strength]}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}

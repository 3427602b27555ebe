// The host takes a pose off the screens.
import { type ComponentType, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { act, isHost, view } from "../../../net/room";
import { Button, IconButton } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { t } from "../../../ui/text";
import { type AnyFigurata, isGuessing, isPreparing, nameOf } from "../people";
import "./HidePose.css";

interface Question {
  place: { table?: number; round: number; maker: number; figure?: number };
  name: string;
  consequence: string;
}

const Ask = createContext<(question: Question) => void>(() => {});

/** The question outlasts the screen that it was asked on, and stays about the pose that was on show then. */
export function withPoseHiding<Props extends object>(Screen: ComponentType<Props>): ComponentType<Props> {
  return (props) => {
    const [question, setQuestion] = useState<Question | null>(null);
    return (
      <Ask.Provider value={setQuestion}>
        <Screen {...props} />
        {question && isHost.value && <Confirmation question={question} onClose={() => setQuestion(null)} />}
      </Ask.Provider>
    );
  };
}

/** For the figure that is being revealed, or else for the whole turn. */
export function HidePoseButton({ game }: { game: AnyFigurata }) {
  const ask = useContext(Ask);
  if (!isHost.value) return null;
  const place = {
    table: view.value?.match?.table,
    round: game.game === "figurata" ? game.presenter + 1 : game.turn,
    maker: game.presenter,
    figure: game.phase === "reveal" ? game.figure : undefined,
  };
  const question = { place, name: nameOf(game.presenter), consequence: consequence(game) };
  return (
    <IconButton class="hide-pose" icon="hide" label={t("Hide the pose")} onClick={() => ask(question)} />
  );
}

function consequence(game: AnyFigurata): string {
  if (isPreparing(game) || isGuessing(game))
    return t("The turn ends at once, and its poses leave every screen and the album. The points stay.");
  return game.phase === "reveal"
    ? t("This pose leaves every screen and the album. The points stay.")
    : t("The poses of this turn stay out of the album. The points stay.");
}

function Confirmation({ question, onClose }: { question: Question; onClose(): void }) {
  const hide = () => {
    void act({ type: "hide", ...question.place });
    onClose();
  };
  return (
    <Sheet
      title={t("Hide {name}’s pose?", { name: question.name })}
      onClose={onClose}
      actions={
        <Button kind="danger" icon="hide" onClick={hide}>
          {t("Hide it for good")}
        </Button>
      }
    >
      <p>{question.consequence}</p>
    </Sheet>
  );
}

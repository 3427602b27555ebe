/** The two teams, as the lobby, the game and the results all show them. */
import { Icon } from "./Icon";
import { t } from "./text";

export function teamName(team: number): string {
  return team === 0 ? t("Team Sun") : t("Team Moon");
}

export function teamColour(team: number): string {
  return team === 0 ? "var(--sun)" : "var(--sky)";
}

export function TeamIcon({ team }: { team: number }) {
  return <Icon name={team === 0 ? "sun" : "moon"} />;
}

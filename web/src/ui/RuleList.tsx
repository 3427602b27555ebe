/** A game's rules in a few steps, each with an icon, a title and a sentence or two. */
import { Icon, type IconName } from "./Icon";
import "./RuleList.css";

export type Rule = [icon: IconName, title: string, text: string];

export function RuleList({ rules }: { rules: readonly Rule[] }) {
  return (
    <ol class="rule-list">
      {rules.map(([icon, title, text]) => (
        <li key={title}>
          <span class="paper">
            <Icon name={icon} />
          </span>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}

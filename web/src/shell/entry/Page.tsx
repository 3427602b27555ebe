/** The frame of the pages outside a room: the wordmark, and one thing to do. */
import type { ComponentChildren } from "preact";
import { appUrl } from "../../net/http";
import { Scraps } from "../art/Scraps";
import { Wordmark } from "../art/Wordmark";
import { LanguageSelect } from "../menu/LanguageSelect";
import "./Page.css";

interface Props {
  /** Goes under the wordmark. */
  lead?: ComponentChildren;
  /** Goes under everything, at full width. */
  more?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ lead, more, children }: Props) {
  return (
    <main class="page">
      <Scraps />
      <div class="page-brand">
        <a href={appUrl(".")}>
          <Wordmark />
        </a>
        {lead}
      </div>
      <div class="page-body">
        {children}
        <LanguageSelect />
      </div>
      {more && <div class="page-more">{more}</div>}
    </main>
  );
}

/** A file from the server. A plain link would replace the page with an error when the server is down. */
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { appUrl, fetchFile } from "../net/http";
import { LinkButton } from "../ui/Button";
import { saveFile } from "../ui/saveFile";
import { t } from "../ui/text";
import { toast } from "../ui/toast";
import { reason } from "./entry/notices";

type Props = Pick<ComponentProps<typeof LinkButton>, "kind" | "icon" | "children"> & {
  path: string;
  token?: string;
};

export function DownloadLink({ path, token, children, ...look }: Props) {
  const [busy, setBusy] = useState(false);

  async function download(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const answer = await fetchFile(path, token);
    setBusy(false);
    if (answer.ok) saveFile(answer.value, answer.value.name);
    else toast(reason(answer));
  }

  return (
    <LinkButton {...look} href={appUrl(path)} onClick={download}>
      {busy ? t("Loading…") : children}
    </LinkButton>
  );
}

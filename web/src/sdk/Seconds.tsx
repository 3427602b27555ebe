/** A length of time, picked from a few. */
import { Select } from "../ui/controls";
import { t, tn } from "../ui/text";

function duration(seconds: number): string {
  if (seconds === 0) return t("No limit");
  if (seconds % 60 === 0) return tn(seconds / 60, "{count} minute", "{count} minutes");
  return tn(seconds, "{count} second", "{count} seconds");
}

interface Props {
  label: string;
  value: number;
  /** Zero means no limit. */
  choices: number[];
  onChange: (seconds: number) => void;
}

export function Seconds({ choices, ...select }: Props) {
  // A program may have set a time that is not on offer.
  const all = choices.includes(select.value) ? choices : [select.value, ...choices];
  return <Select {...select} options={all.map((value) => ({ value, label: duration(value) }))} />;
}

/** Every table's result at a glance. The album shows the pictures of the one that is picked. */
import { useId } from "preact/hooks";
import type { AlbumTable } from "../net/protocol";
import { t } from "../ui/text";
import { resultAt } from "./captions";

interface Props {
  tables: AlbumTable[];
  shown?: AlbumTable;
  onPick: (number: number) => void;
}

export function TablePicker({ tables, shown, onPick }: Props) {
  const name = useId();
  return (
    <fieldset class="album-tables" aria-label={t("Tables")}>
      {tables.map((table) => (
        <label key={table.number} class="choice-option paper">
          <input
            class="covering-input"
            type="radio"
            name={name}
            checked={table === shown}
            onChange={() => onPick(table.number)}
          />
          <strong>{t("Table {number}", { number: table.number })}</strong>
          <span>{resultAt(table)}</span>
        </label>
      ))}
    </fieldset>
  );
}

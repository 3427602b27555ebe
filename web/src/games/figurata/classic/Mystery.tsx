import { Card } from "../board/Card";
import "./Mystery.css";

/** The figure that everybody is after, on top of those that the turn has yet to bring. */
export function Mystery({ toCome }: { toCome: number }) {
  return (
    <span class="mystery" style={{ "--to-come": toCome }} aria-hidden="true">
      {Array.from({ length: toCome }, (_, index) => (
        <span key={index} style={{ "--depth": toCome - index }}>
          <Card figure={null} />
        </span>
      ))}
      <span class="mystery-top">?</span>
    </span>
  );
}

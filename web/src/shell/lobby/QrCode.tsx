/** Always dark on white, in either theme: not every camera reads the reverse. */
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../ui/text";

export function QrCode({ link, label }: { link: string; label?: string }) {
  const { size, path } = useMemo(() => {
    const { data, size } = encode(link, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label ?? t("QR code for {link}", { link })}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="var(--cream)" />
      <path d={path} fill="var(--on-colour)" />
    </svg>
  );
}

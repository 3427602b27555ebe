import { t } from "../../../ui/text";

/** What a screen reader calls a piece. */
export function pieceName(piece: string): string {
  const names: Record<string, string> = {
    bar: t("Bar"),
    plank: t("Plank"),
    block: t("Block"),
    tub: t("Tub"),
    wedge: t("Wedge"),
    spike: t("Spike"),
    roof: t("Roof"),
    disc: t("Disc"),
    dot: t("Dot"),
    egg: t("Egg"),
    dome: t("Dome"),
    drop: t("Drop"),
    leaf: t("Leaf"),
    cloud: t("Cloud"),
    bean: t("Bean"),
    fin: t("Fin"),
    crescent: t("Crescent"),
    bow: t("Bow"),
    arch: t("Arch"),
    hook: t("Hook"),
    wave: t("Wave"),
    comb: t("Comb"),
    zigzag: t("Zigzag"),
    elbow: t("Elbow"),
    fork: t("Fork"),
    crown: t("Crown"),
  };
  return names[piece] ?? piece;
}

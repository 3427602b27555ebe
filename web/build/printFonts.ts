/** Copies the printable set's fonts and their licences into the package. A PDF needs static TrueType files. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NODE_MODULES } from "./folders.ts";
import { notice, packageText } from "./licences.ts";

const FILES = {
  "Fredoka-Regular.ttf": "@expo-google-fonts/fredoka/400Regular/Fredoka_400Regular.ttf",
  "Fredoka-Bold.ttf": "@expo-google-fonts/fredoka/600SemiBold/Fredoka_600SemiBold.ttf",
  "DejaVu-Regular.ttf": "dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf",
  "DejaVu-Bold.ttf": "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf",
};

const LICENCES = [
  { family: "Fredoka", spdx: "OFL-1.1", source: "@expo-google-fonts/fredoka/LICENSE_FONT" },
  // SPDX has no name for the terms of the glyphs that DejaVu took from Arev.
  { family: "DejaVu", spdx: "Bitstream-Vera AND LicenseRef-Arev", source: "dejavu-fonts-ttf/LICENSE" },
];

export function copyPrintFonts(output: string): void {
  mkdirSync(output, { recursive: true });
  for (const [name, source] of Object.entries(FILES)) {
    const target = join(output, name);
    const content = readFileSync(join(NODE_MODULES, source));
    if (!existsSync(target) || !content.equals(readFileSync(target))) writeFileSync(target, content);
  }
  for (const { family, spdx, source } of LICENCES) {
    const text = notice(family, spdx, `Covers \`${family}-*.ttf\`.`, packageText(source));
    writeFileSync(join(output, `${family}-LICENSE.txt`), text);
  }
}

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { readPictures } from "./read.ts";

function read(table: string, ...drawings: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "pictures-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "drawings"));
  writeFileSync(join(folder, "emoji.txt"), table);
  for (const name of drawings) writeFileSync(join(folder, "drawings", name), "<svg/>");
  return readPictures(folder);
}

describe("a folder of pictures", () => {
  it("gives the words of its table and its drawings, whatever the line ends", () => {
    const pictures = read("palm tree: palm-tree\r\n\r\nbee: honeybee", "hot-air_balloon.svg", ".DS_Store");
    expect(pictures.map(({ word }) => word)).toEqual(["bee", "hot-air balloon", "palm tree"]);
  });

  it("may not have two pictures for a word", () => {
    expect(() => read("bee: honeybee", "bee.svg")).toThrow('"bee" has two pictures');
  });

  it("may not name an emoji that the set lacks", () => {
    expect(() => read("bee: bumblebee")).toThrow('has no "bumblebee"');
  });

  it("may not have a line of another form", () => {
    expect(() => read("bee honeybee")).toThrow('write "bee honeybee" as');
  });
});

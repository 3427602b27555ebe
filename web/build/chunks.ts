/**
 * Left alone, the bundler makes a chunk for each set of games and pages that share a module. A dozen small
 * files weigh more than one, and take more round trips.
 */
import type { Rolldown } from "vite";

function isNeededByRoom(id: string, graph: Rolldown.ChunkingContext): boolean {
  // A set's loop also visits what is added during it.
  const ancestors = new Set([id]);
  for (const module of ancestors)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) ancestors.add(importer);
  return [...ancestors].some((module) => module.endsWith("Room.tsx"));
}

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"] },
  // What a room shares with the games and the album.
  {
    name: (id, graph) => (isNeededByRoom(id, graph) ? "shared" : null),
    minShareCount: 2,
    includeDependenciesRecursively: false,
  },
];

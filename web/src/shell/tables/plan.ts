/** Changes to who sits at which table. Each returns the whole new plan. */

export type Plan = readonly (readonly string[])[];

/** Those who share a device move together. */
export type DeviceOf = (player: string) => string;

export function dealt(players: readonly string[], count: number, deviceOf: DeviceOf): Plan {
  const parties = [...new Set(players.map(deviceOf))]
    .map((device) => ({ luck: Math.random(), party: players.filter((each) => deviceOf(each) === device) }))
    .sort((one, other) => other.party.length - one.party.length || one.luck - other.luck);
  const tables = Array.from({ length: count }, (): string[] => []);
  for (const { party } of parties)
    tables.reduce((least, table) => (table.length < least.length ? table : least)).push(...party);
  return tables;
}

export function moved(plan: Plan, player: string, to: number, deviceOf: DeviceOf): Plan {
  const party = plan.flat().filter((each) => deviceOf(each) === deviceOf(player));
  return plan.map((table, index) => [
    ...table.filter((each) => !party.includes(each)),
    ...(index === to ? party : []),
  ]);
}

export function swapped(plan: Plan, one: string, other: string, deviceOf: DeviceOf): Plan {
  const tableOf = (player: string) => plan.findIndex((table) => table.includes(player));
  return moved(moved(plan, one, tableOf(other), deviceOf), other, tableOf(one), deviceOf);
}

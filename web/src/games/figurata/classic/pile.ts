/** The seats whose tokens lie on a step of the bonus row, from the bottom up. The newcomer lands on top. */
export function pileAt(steps: readonly number[], step: number, newcomer: number | null): number[] {
  return [...steps.keys()]
    .filter((seat) => steps[seat] === step)
    .sort((one, other) => Number(one === newcomer) - Number(other === newcomer));
}

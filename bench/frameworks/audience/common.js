// What the players' process and the watchers' processes have in common.

/** As on the page: how long a dial may take, and how long to wait after so many have failed in a row. */
export const DIAL_MS = 8000;
export const retryMs = (failures) => Math.min(150 * 2 ** failures, 1500) * (0.5 + Math.random() / 2);

/** Milliseconds on a clock that all processes share. */
export const now = () => Number(process.hrtime.bigint()) / 1e6;

export const questionId = (match, step) => `${match.number}:${step}`;

/** Names what the audience may guess now, or is null. */
export const question = ({ match, game }) => (match?.choices.length ? questionId(match, game.step) : null);

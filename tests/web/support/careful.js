// @ts-check
// A player that looks a few moves ahead, and so solves most puzzles.

/** @import { Direction } from "./trace.js" */
/** @typedef {number[][]} Board */

const DIRECTIONS = /** @type {const} */ (["left", "down", "right", "up"]);

/** @param {Board} board */
const transposed = (board) => board.map((_, x) => board.map((row) => row[x]));

/** @param {number[]} row */
function slideLeft(row) {
  const tiles = row.filter((tile) => tile > 0);
  for (let at = 0; at < tiles.length; at++) {
    if (tiles[at] === tiles[at + 1]) tiles.splice(at, 2, tiles[at] * 2);
  }
  return row.map((_, at) => tiles[at] ?? 0);
}

/** @type {(board: Board, direction: Direction) => Board} */
function slide(board, direction) {
  if (direction === "left") return board.map(slideLeft);
  if (direction === "right") return board.map((row) => slideLeft([...row].reverse()).reverse());
  return transposed(slide(transposed(board), direction === "up" ? "left" : "right"));
}

/** How far a line is from running one way, and how full it is. @param {number[]} line */
function clutter(line) {
  const steps = line.slice(1).map((tile, at) => tile - line[at]);
  const [up, down] = [1, -1].map((sign) => steps.reduce((sum, step) => sum + Math.max(0, sign * step), 0));
  return Math.min(up, down) + 16 * line.filter((tile) => tile > 0).length;
}

/** @type {(board: Board, depth: number) => number} The clutter to expect once a tile has come. */
function outlook(board, depth) {
  if (depth === 0) return [...board, ...transposed(board)].reduce((sum, line) => sum + clutter(line), 0);
  const costs = board.flatMap((row, y) =>
    row.flatMap((tile, x) => {
      if (tile > 0) return [];
      const next = board.map((it) => [...it]);
      next[y][x] = 2;
      return [choices(next, depth - 1)[0]?.cost ?? 1e6];
    }),
  );
  return costs.reduce((sum, cost) => sum + cost) / costs.length;
}

/** @type {(board: Board, depth: number) => { direction: Direction, cost: number }[]} The best first. */
function choices(board, depth) {
  return DIRECTIONS.map((direction) => ({ direction, after: slide(board, direction) }))
    .filter(({ after }) => after.some((row, y) => row.some((tile, x) => tile !== board[y][x])))
    .map(({ direction, after }) => ({ direction, cost: outlook(after, depth) }))
    .sort((one, other) => one.cost - other.cost);
}

/** @param {Board} board */
export const carefulMove = (board) => choices(board, 2)[0].direction;

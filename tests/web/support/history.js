// @ts-check
// Backups of any length, made of copies of one game and one puzzle.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** Each is a line of a backup's games, with `"id":0`, as compact JSON with sorted keys. The game's moments are only ballast. */
const [GAME, PUZZLE] = readFileSync(new URL("history.jsonl", import.meta.url), "utf8").split("\n");
const DAY_MILLISECONDS = 86_400_000;

/**
 * @param {number} games Each has over 1,400 moves.
 * @param {number} [puzzles] One a day, from 2016 on.
 * @returns {Buffer}
 */
export function backupOf(games, puzzles = 0) {
  const day = (/** @type {number} */ it) => new Date(Date.UTC(2016, 0) + it * DAY_MILLISECONDS).toISOString().slice(0, 10);
  const lines = [
    ...Array.from({ length: puzzles }, (_, it) => PUZZLE.replace(/\d{4}-\d\d-\d\d/, day(it))),
    ...Array.from({ length: games }, () => GAME),
  ].map((line, place) => line.replace('"id":0', `"id":${place + 1}`));
  const data = `{"games":[${lines}],"settings":{}}`;
  // Node 18 has CRC-32 only as a part of gzip.
  const checksum = gzipSync(data, { level: 0 }).subarray(-8).readUInt32LE().toString(16).padStart(8, "0");
  return Buffer.from(`{"format":"twenty48-backup","version":3,"checksum":"${checksum}","data":${data}}`);
}

// @ts-check
// The ids of the controls to press, in order, to get from the board to each action.

export const ROUTES = {
  restart: ["restart"],
  undo: ["undo"],
  shareSeed: ["menu", "history", "game-", "share-seed"],
  pasteCode: ["menu", "paste"],
};

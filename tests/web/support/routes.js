// @ts-check
// The ids of the controls to press, in order, to get from the board to each action.

const SHARING_PAGE = ["menu", "share-and-back-up"];

export const ROUTES = {
  restart: ["restart"],
  undo: ["undo"],
  shareSeed: [...SHARING_PAGE, "share-seed"],
  pasteCode: [...SHARING_PAGE, "paste"],
};

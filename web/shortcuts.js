// @ts-check
// The game's canvas swallows every key. This hands reload, zoom, the address bar and the like back.

/** What the game itself uses with Ctrl or Cmd: undo, and the modifiers that go with it. */
const GAME_CHORD = /^(z|Control|Meta|Shift)$/i;

export function leaveShortcutsToBrowser() {
  addEventListener(
    "keydown",
    (event) => {
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      const isGames = isChord ? GAME_CHORD.test(event.key) || event.code === "KeyZ" : !/^F\d+$/.test(event.key);
      if (!isGames) event.stopPropagation();
    },
    { capture: true },
  );
}

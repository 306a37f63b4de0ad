// @ts-check
// The game's canvas swallows every key. This hands reload, zoom, paste and the like back.

/** What the game itself uses with Ctrl or Cmd: undo, redo, and the modifiers that go with them. */
const GAME_CHORD = /^(y|z|Control|Meta|Shift)$/i;

export function leaveShortcutsToBrowser() {
  // Ctrl and the wheel zoom. A pinch on a trackpad comes as that too.
  addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
  addEventListener(
    "keydown",
    (event) => {
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      const isGames = isChord ? GAME_CHORD.test(event.key) || /^Key[YZ]$/.test(event.code) && !/^[a-z]$/i.test(event.key) : !/^F\d+$/.test(event.key);
      if (!isGames) event.stopPropagation();
    },
    { capture: true },
  );
}

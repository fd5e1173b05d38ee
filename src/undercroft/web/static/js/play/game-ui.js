// A game's part of the page: all that its index.js may export, each with a plain default.

import { capitalised, span } from "../dom.js";
import { Controls } from "./controls.js";
import { plainBoardPicture, plainLegend, PlainScene, plainThumbnail } from "./plain-scene.js";
import * as games from "../games.js";

export function uiOf(game) {
  const actions = game.actions.filter(({ name }) => name !== "new");
  return {
    // Draws frames: `hud`, `stage` and `side` are elements, and `board` is what Controls point at.
    // It may also have a `tray`, which stands under the messages.
    Scene: PlainScene,
    // Turns keys, clicks and taps into commands.
    Controls,
    // Given a frame, whether this window shows it better with its rows as columns.
    standsUpright: () => false,
    // Given a frame, what the header calls its run in place of the seed, if anything.
    runName: () => "",
    // The picture on the home page.
    thumbnail: () => plainThumbnail(game),
    // Given an option's label and one of its choices, the picture on the screen of choices.
    choicePicture: () => null,
    // For help: pairs of a picture and its meaning, and of a way to play and what it does.
    legend: () => plainLegend(game),
    topicPicture: ({ glyph }) => span("sprite letter", glyph),
    GESTURES: [["click", "step, or choose a tile"]],
    TOUCHES: [["Tap a tile", "step there, choose it, or see what is there"]],
    // What can be pressed: in the `row` under the board, or else in the menu, and only `when` that
    // holds of the frame. One that `lasts` still works when the game is over. Help lists what each
    // `does`, and the `key` of one that has no binding.
    BUTTONS: [
      {
        action: "choose",
        key: "Enter",
        text: "Commands",
        does: "list all that you can do",
        row: true,
      },
      ...actions.map(({ name, label }) => ({ action: name, text: capitalised(label) })),
    ],
    // By an action, what a touch screen is told in place of a tip that names its key.
    TOUCH_TIPS: {},
    // The end screen's second button.
    RETRY: "Retry this seed",
    // Whether the Scene gives each event of a next frame to `playSound`, in step with its animation.
    // Otherwise the page does, all at once. The sound of a win or a loss is always the page's.
    TIMES_OWN_SOUNDS: false,
    // Whether the Scene shows the `advice` that comes with a frame. Otherwise it is the tip.
    SHOWS_OWN_ADVICE: false,
    // Given all of a run's frames, a picture of it to set beside a friend's.
    routePicture: null,
    // A ladder's board in miniature, from its text; and the page on which one is drawn.
    boardPicture: plainBoardPicture,
    showEditor: null,
    // Given a map character, the game and the frame, what stands for it in a tip.
    glyphPicture: (glyph) => glyph,
    ...games[game.name],
  };
}

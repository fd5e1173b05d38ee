// The button that turns sound off and on.

import { catalogue, switchSound, whenSoundSwitches } from "../catalogue.js";
import { fill } from "../dom.js";
import { icon } from "./icons.js";
import { iconButton } from "./widgets.js";

export function muteButton() {
  const button = iconButton("sound", "Mute", switchSound);
  function show() {
    const { sound } = catalogue.settings;
    button.ariaPressed = String(!sound);
    fill(button, icon(sound ? "sound" : "muted"));
  }
  show();
  whenSoundSwitches(show);
  return button;
}

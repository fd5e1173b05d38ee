// Which effect an event has. Most of what others do is silent.

// By an event's name, or by its name and its `how` or `part`.
const EFFECT_OF = new Map(
  Object.entries({
    moved: (event) => isYours(event) && "step",
    attacked: (event) => (!event.damage ? "whoosh" : isYours(event) ? "strike" : "wound"),
    hurt: (event) => (isYours(event) ? "wound" : "strike"),
    died: (event) => (isYours(event) ? "wound" : "kill"),
    took: (event) => (isYours(event) ? "take" : "loss"),
    healed: () => "heal",
    built: () => "build",
    entered: () => "level",
    marked: () => "windUp",
    landed: ({ who }) => (who === "mine" ? "blast" : "slam"),
    used: () => "whoosh",
    "began fight": () => "gate",
    "began roam": () => "cleared",
    "began failed": () => "loss",
    "carried blink": () => "blink",
    "carried swap": () => "blink",
    "carried vault": () => "leap",
    "carried stride": () => "stride",
    "affected yielded": () => "yielding",
    "affected appeared": () => "blink",
    "affected blocked": () => "block",
    "affected warded": () => "block",
    "affected frozen": () => "frost",
    "affected enraged": () => "roar",
    "affected unlocked": () => "latch",
  }),
);

/** The name of an effect, or nothing. */
export function effectOf(event) {
  const word = event.how ?? event.part;
  return EFFECT_OF.get(word ? `${event.event} ${word}` : event.event)?.(event) || null;
}

function isYours({ who }) {
  return who === "you";
}

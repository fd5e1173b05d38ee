// What is drawn over the board to save counting: the monster's route, and the coins' numbers.

import { span, svg } from "../../dom.js";

const ARROW = 0.15; // of a tile

/** The route, solid along its first `leg`. Beside a `preview` that differs, it is greyed. */
export function trailLines(monster, route, leg, preview) {
  const line = (spots, classes) => {
    const points = [monster, ...spots].map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ");
    return svg("polyline", { class: classes, points });
  };
  if (preview && String(preview) !== String(route)) {
    return [line(route, "former"), line(preview, "preview"), arrows(monster, preview, "preview")];
  }
  return [line(route), line(leg, "leg"), arrows(monster, route)];
}

/** An arrowhead in each tile, for the first way that the monster leaves it. */
function arrows(monster, route, classes = "") {
  const heads = new Map();
  route.forEach(([toX, toY], index) => {
    const [x, y] = route[index - 1] ?? monster;
    const [dx, dy] = [(toX - x) * ARROW, (toY - y) * ARROW];
    const [tipX, tipY] = [x + 0.5 + 2.5 * dx, y + 0.5 + 2.5 * dy];
    const head = `M${tipX - dx - dy} ${tipY - dy - dx}L${tipX} ${tipY}l${dy - dx} ${dx - dy}`;
    if (!heads.has(`${x},${y}`)) heads.set(`${x},${y}`, head);
  });
  return svg("path", { class: `arrows ${classes}`, d: [...heads.values()].join("") });
}

export function numberCoin(coin, { you, rival }) {
  const number = (who, turns, isFirst) => span(isFirst ? `${who} first` : who, turns);
  const numbers = [number("you", you, you <= rival), " ", number("rival", rival, you > rival)];
  coin.querySelector(".numbers")?.remove();
  coin.append(span("numbers", numbers));
  coin.parentElement.ariaLabel = `${coin.parentElement.dataset.label}, ${you} ${rival}`;
  coin.parentElement.ariaDescription = `You in ${you}, gone in ${rival}.`;
}

// Delve's part of the end screen: how far you came, with what, and what the review found.

import { div, el, li, p, span } from "../../dom.js";
import { statusList, statusNumber, statusText } from "../../frames.js";
import { pageTimeout } from "../../page-scope.js";
import { lessonOf, whenRead } from "../../play/lesson.js";
import { section } from "../../shell/widgets.js";
import { picture, topicPicture, yourPicture } from "../fight/signs.js";
import { nameOf } from "../fight/words.js";
import { swornTopics } from "./panels.js";
import { hasHeroes } from "./words.js";

// The turn that killed you stays in view this long.
const LAST_TURN_MS = 1500;

export function endingParts({ game, frame, session, scene }) {
  const won = frame.outcome === "won";
  const review = p({ class: "text-sm", "aria-live": "polite" }, "Looking for better moves…");
  lessonOf(session).then((answer) => {
    if (!answer || session.frame !== frame) return;
    const shown = !won && answer.moment;
    review.textContent = answer.text + (shown ? " The board shows that moment." : "");
    if (!shown) return;
    pageTimeout(async () => {
      await whenRead(review);
      if (session.frame !== frame) return;
      scene.board.finish();
      scene.board.draw(answer.moment, {});
      scene.board.point(answer.tiles[0]);
    }, LAST_TURN_MS);
  });
  const gear = [statusText(frame, "weapon"), ...statusList(frame, "boons")].map((kind) =>
    li("", picture(game, kind), nameOf(kind)),
  );
  const isDealt = hasHeroes(game);
  // Of bosses that are dealt, the frame names only the last.
  const bosses = game.topics.filter(
    ({ group, kind }) => group === "boss" && (!isDealt || kind === statusText(frame, "boss")),
  );
  const beaten = won ? bosses : bosses.slice(0, isDealt ? 0 : statusNumber(frame, "act") - 1);
  const trophy = (boss) =>
    span(
      { class: beaten.includes(boss) ? "" : "unbeaten", title: nameOf(boss.kind) },
      picture(game, boss.kind),
    );
  const hero = span("halo", won ? yourPicture(frame) : picture(game, "grave"));
  const sworn = swornTopics(game, frame).map((topic) =>
    li({ title: topic.text }, topicPicture(topic, game), nameOf(topic.kind)),
  );
  const belongings = el("ul", "belongings", sworn, gear);
  const build = isDealt && section(`Your build scored ${statusNumber(frame, "score")}`, belongings);
  return {
    headline: won ? "Back to the daylight" : `You fell at depth ${statusNumber(frame, "depth")}`,
    top: [div("trophies", hero, bosses.map(trophy)), build, section("Review", review)],
    bottom: !isDealt && section("Your gear", belongings),
  };
}

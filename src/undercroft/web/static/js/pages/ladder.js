// A game's ladder: its chapters with each board's stars, and the next rated puzzle.

import { button, div, el, fill, li, p, span } from "../dom.js";
import { pageListener } from "../page-scope.js";
import { goTo, goToRun } from "../router.js";
import { ask } from "../transport.js";
import { listenInMenu } from "../input/keyboard.js";
import { uiOf } from "../play/game-ui.js";
import { MAX_STARS, starRow } from "../play/ladder-result.js";
import { icon } from "../shell/icons.js";
import { fillPage, header } from "../shell/layout.js";
import { notify } from "../shell/notices.js";
import { startRun } from "../shell/question.js";
import { link, meter, note } from "../shell/widgets.js";

// A ladder with more chapters than this shows only the one that you are in, until others are opened.
const MOST_OPEN = 8;

export async function showLadder(game) {
  const main = el("main", "ladder");
  let [drawn, starting] = ["", false];

  async function start(options) {
    if (starting) return;
    starting = true;
    const view = await startRun(game, options, start).finally(() => (starting = false));
    if (view) goTo(game.name);
  }

  async function refresh() {
    const { notices, ...ladder } = await ask(`${game.name}/ladder`, {}, { slow: true });
    notify(...notices);
    if (drawn === JSON.stringify(ladder)) return;
    drawn = JSON.stringify(ladder);
    const play = ({ name, board }) =>
      ladder.playing[name]
        ? goToRun(game.name, ladder.playing[name])
        : start({ seed: name, board });
    const top = div("grid gap-4 sm:grid-cols-2", starsCard(ladder, play), puzzleCard(ladder, play));
    const chapters = ladder.chapters.map((each, index) =>
      chapter(game, ladder, each, index + 1, play),
    );
    fill(main, top, chapters);
  }

  await refresh();
  const editor =
    game.has_editor && link("button small", ["edit", game.name], icon("edit"), "Editor");
  fillPage(game, header(`${game.title} ladder`, null, editor), main);
  // A terminal or another tab may have played meanwhile.
  pageListener(window, "focus", refresh);
  listenInMenu(() => goTo());
}

function starsCard({ stars, next, playing, words }, play) {
  const counts = Object.values(stars);
  const [won, most] = [counts.reduce((sum, n) => sum + n), MAX_STARS * counts.length];
  const verb = playing[next.name] ? "Continue" : "Play";
  return card(
    "Stars",
    p("ladder-figure", won, span("", ` of ${most}`)),
    meter("Stars", won, most, "star-meter"),
    note(words.stars),
    button("primary", () => play(next), icon("play"), `${verb}: ${next.title}`),
  );
}

function puzzleCard({ rating, tried, solved, puzzle, playing, words }, play) {
  const verb = playing[puzzle.name] ? "Continue the" : "Play a";
  const label = puzzle.again
    ? "Retry one that you missed"
    : `${verb} puzzle rated ${puzzle.rating}`;
  const record = tried > 0 && span("", ` ${solved} of ${tried} solved`);
  return card(
    "Your puzzle rating",
    p("ladder-figure", rating, record),
    note(
      puzzle.again
        ? `The next is rated ${puzzle.rating}. You have failed it before, so it does not move your rating.`
        : words.rating,
    ),
    button("", () => play(puzzle), icon("play"), label),
  );
}

function card(title, ...content) {
  return el("section", "card ladder-card", el("h2", "caption", title), content);
}

function chapter(game, { stars, next, chapters, words }, { title, idea, boards }, number, play) {
  // A par that all have in common tells nothing.
  const hasPars = chapters.some((each) => each.boards.some(({ par }) => par !== next.par));

  function tile(board, index) {
    const won = stars[board.name];
    const attributes = {
      class: "ladder-board",
      "aria-label": `${board.title}: ${won} of ${MAX_STARS} stars${hasPars ? `, par ${board.par}` : ""}`,
      "aria-current": board.name === next.name && "step",
    };
    const face = [
      uiOf(game).boardPicture(board.board, game),
      span("", el("b", "", index + 1), starRow(won)),
    ];
    return li(
      "",
      button(attributes, () => play(board), face),
    );
  }
  const heading = el("h2", "font-display text-xl font-bold", `${number}. ${title}`);
  const won = boards.reduce((sum, { name }) => sum + stars[name], 0);
  const tally = span("stars", span("won", "★"), ` ${won} of ${MAX_STARS * boards.length}`);
  const list = el("ol", { class: "ladder-boards", "aria-label": `${title}: each ${words.board}` });
  const open = chapters.length <= MOST_OPEN || boards.some(({ name }) => name === next.name);
  const draw = () => list.hasChildNodes() || fill(list, boards.map(tile));
  if (open) draw();
  const summary = el("summary", "", div("", heading, note(idea)), tally, icon("down"));
  return el("details", { class: "card chapter", open, ontoggle: draw }, summary, list);
}

// @ts-check
// Which one thing the home page offers first.

/**
 * @typedef {import("./shelf.js").Shelved} Shelved
 * @typedef {object} Suggestion
 * @property {"continue" | "lesson" | "daily" | "ladder" | "play"} kind
 * @property {import("#api").GameFacts} game
 * @property {import("#api").Listing} [run] to continue
 * @property {import("#api").LadderBoard} [lesson]
 * @property {string | null} [detail]
 */

/**
 * A game that you have never played is offered only if you have played none.
 * @param {Shelved[]} games
 * @param {import("#api").Calendar} calendar
 * @returns {Suggestion}
 */
export function suggestion(games, { today, days, terms }) {
  const yours = games
    .filter(({ overview }) => overview.played)
    .sort((a, b) => b.overview.played - a.overview.played);
  const { game, overview } = yours[0] ?? games[0];
  /** @type {Suggestion[]} */
  const runs = yours.flatMap((each) =>
    each.overview.saved.map((run) => ({ kind: "continue", game: each.game, run })),
  );

  const keepsStreak = runs.find(({ run }) => run?.note);
  if (keepsStreak) return keepsStreak;
  if (overview.left_off) return runs[0];
  if (overview.lesson) return { kind: "lesson", game, lesson: overview.lesson };
  const due = yours.find((each) => !days[today]?.[each.game.name] && !each.overview.lesson)?.game;
  if (due) {
    const begun = runs.find((each) => each.game === due && each.run?.day === today);
    return begun ?? { kind: "daily", game: due, detail: terms[due.name] };
  }
  return runs[0] ?? { kind: overview.ladder ? "ladder" : "play", game, detail: overview.ladder };
}

// Ranks the site's sections for what a player types. It is loaded when search is opened.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const FILLER = new Set(
  `a about am an and any are at be by can could did do does for from get gets got happen happens has
  have how i if in is it its many me mean means much my of on or our rule rules should that the their
  there they this to we what whats when where which who why will with work works you your`.split(
    /\s+/,
  ),
);
const MOST_HITS = 8;
const GIST_LETTERS = 130;

/** Return a text's words, with "7–9", "10 or more" and "6-" each as one. */
function words(text) {
  const found = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[a-z]+/g, (word) => (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : word))
    .replace(/(\d+) *(?:[-‐–—−]|to) *(\d+)/g, "$1to$2")
    .replace(/(\d+)(?:\+| plus| or (?:more|higher|better))(?!\d)/g, "$1plus")
    .replace(/(\d+)(?:[-–−](?!\w)| minus| or (?:less|lower|under))/g, "$1minus")
    .replace(/(\w{3})our\b/g, "$1or")
    .replace(/fence/g, "fense")
    .match(/[\p{L}\d]+/gu);
  return found ?? [];
}

/** Return the words that carry a text's meaning, or all of its words if they are all filler. */
function keywords(text) {
  const all = words(text.replace(/how long/gi, ""));
  const meaningful = all.filter((word) => !FILLER.has(word));
  return meaningful.length ? meaningful : all;
}

const stems = (text) => keywords(text).map(stemmer);

/** Return how much of the query one of these names accounts for, from 0 to 1. */
function nameCoverage(names, asked, form) {
  const shares = names.map(({ words, weight }) => {
    const name = new Set(words.map(form));
    return [...name].every((word) => asked.includes(word)) ? weight * name.size : 0;
  });
  return Math.max(...shares) / new Set(asked).size;
}

/** A name in brackets counts for less, because it is better known from another game. */
const nameOf = (text) => ({ words: keywords(text), weight: text.startsWith("(") ? 0.8 : 1 });

/** Return the text from the sentence that bears most on the query. */
function gist(text, asked) {
  const sentences = text.replace(/([.!?]) /g, "$1\n").split("\n");
  const shared = sentences.map((each) => stems(each).filter((s) => asked.includes(s)).length);
  const from = sentences.slice(shared.indexOf(Math.max(...shared))).join(" ");
  return from.length > GIST_LETTERS ? `${from.slice(0, GIST_LETTERS).replace(/ \S*$/, "")}…` : from;
}

/** Return the game that a query names, if any, and the rest of the query. */
function splitOffGame(query, games) {
  for (const game of games) {
    const title = new RegExp(`\\b${keywords(game).join("[ -]?")}\\b`, "i");
    if (title.test(query)) return [game, query.replace(title, "").trim() || query];
  }
  return [undefined, query];
}

function typosAllowedIn(word) {
  if (word.length > 5) return 2;
  return word.length > 3 ? 1 : 0;
}

/** Favour the game that the query names by a lot, or else the game being read by a little. */
function boostFor(game, namedGame, currentGame) {
  if (namedGame) return game === namedGame ? 21 : 1;
  return game === currentGame ? 1.5 : 1;
}

/** Returns a function from a query, and the game that the reader is in, to the best sections. */
export function finder(sections) {
  const engine = new MiniSearch({
    fields: ["title", "names", "page", "text", "cells"],
    // Whole words as well as stems, so that a half-typed or mistyped word still finds its way.
    tokenize: (text) => [...new Set(words(text)), ...stems(text)],
    searchOptions: {
      tokenize: (text) => text.split(" "),
      boost: { title: 3, names: 3, page: 1.5 },
      bm25: { k: 1.2, b: 0.3, d: 0.5 },
    },
  });
  engine.addAll(sections.map((section, id) => ({ ...section, id })));
  const names = sections.map(({ title, names }) => [title, ...names].map(nameOf));
  const games = new Set(sections.map(({ game }) => game).filter(Boolean));

  /** A word that no section has stands for the nearest one that some section does. */
  function nearestKnownWord(word, index, all) {
    if (engine.search(stemmer(word)).length) return word;
    const started = engine.search(word, { prefix: index === all.length - 1 });
    const typos = typosAllowedIn(word);
    const near = started.length ? started : engine.search(word, { fuzzy: typos });
    // Slang often keeps only a word's start, as in "incapped".
    const [best] = near.length
      ? near
      : engine.search(word.slice(0, 5), { prefix: word.length > 5 });
    return best?.terms[0];
  }

  return (query, currentGame) => {
    const [namedGame, rest] = splitOffGame(query, games);
    const typed = keywords(rest).map(nearestKnownWord).filter(Boolean);
    const asked = typed.map(stemmer);
    const found = engine.search(asked.join(" "));
    // A section's names count most, as typed above all; its text and the reader's game settle ties.
    const ranked = found.map(({ id, score }) => {
      const { weight, game } = sections[id];
      const named =
        2 * nameCoverage(names[id], asked, stemmer) + nameCoverage(names[id], typed, String) / 2;
      const ownGame = boostFor(game, namedGame, currentGame);
      const rank = weight * (named + score / found[0].score / 2) * ownGame;
      return { ...sections[id], rank, named };
    });
    const best = ranked.sort((a, b) => b.rank - a.rank).slice(0, MOST_HITS);
    return best.map((hit) => ({ ...hit, gist: gist(hit.text, hit.named > 1.5 ? [] : asked) }));
  };
}

// Reads what a player has typed: which game it names, and which of the site's terms it asks for.

import { FILLER, termOf, wordsOf } from "./english-words.js";

/** Return the game that a query names, if any, and the query without that name. */
function splitOffGame(text, games) {
  for (const game of games) {
    for (const name of game.names) {
      const words = wordsOf(name).filter((word) => !FILLER.has(word));
      const pattern = new RegExp(`\\b${words.join("[ -]?")}\\b`, "i");
      if (words.length && pattern.test(text)) return { game, rest: text.replace(pattern, " ") };
    }
  }
  return { game: undefined, rest: text };
}

/**
 * Return {game, words, terms, guesses, unknown}. `guesses` are the [typed, meant] pairs for the
 * words that were corrected or completed, and `unknown` are the words that the site does not have.
 */
export function readQuery(text, games, speller) {
  const { game, rest } = splitOffGame(text, games);
  const words = wordsOf(rest.replace(/\bhow long\b/gi, " "));
  const meantWords = [];
  const guesses = [];
  const unknown = [];
  for (const [place, typed] of words.entries()) {
    if (FILLER.has(typed)) continue;
    const unfinished = place === words.length - 1 && /\p{L}$/u.test(rest);
    const isKnown = /\d/.test(typed) || speller.knows(typed);
    const meant = isKnown ? typed : speller.guess(typed, { unfinished });
    if (!meant) {
      unknown.push(typed);
      continue;
    }
    if (meant !== typed) guesses.push([typed, meant]);
    meantWords.push(...meant.split(" ").filter((word) => !FILLER.has(word)));
  }
  return { game, words: meantWords, terms: meantWords.map(termOf), guesses, unknown };
}

// Works out which of the site's words a half-typed or mistyped word was meant to be.

import { FILLER, IRREGULAR_FORMS, termOf, wordsOf } from "./english-words.js";

/**
 * How likely a word is to be searched for, by where the site uses it. A word that is only
 * `mentioned` is never offered as a correction or a completion.
 */
export const IMPORTANCE = { mentioned: 0, inRule: 0.5, name: 0.9, ruleTitle: 1 };

// A slip is one typing mistake. These are the word lengths at which more slips are allowed.
const SHORTEST_CORRECTED = 3;
const SHORTEST_WITH_TWO_MISSING = 7;
const SHORTEST_WITH_TWO_SLIPS = 9;
const AFFIX = /^(auto|over|re|un)|(able|less)$/;
/** Fingers swap and drop letters more often than they add one or hit a wrong one. */
const COSTS = { swap: 0.85, missing: 0.9, extra: 1, wrong: 1 };
/** This allows for floating-point error when costs are added up. */
const ROUNDING_MARGIN = 0.01;
/** A correction's cost is reduced by this much, multiplied by the word's importance. */
const IMPORTANCE_DISCOUNT = 0.3;

/** Return the cost of the cheapest slips that turn `meant` into `typed`. */
function slipsBetween(typed, meant) {
  const costs = [Array.from({ length: meant.length + 1 }, (_, column) => column * COSTS.missing)];
  for (let row = 1; row <= typed.length; row++) {
    costs[row] = [row * COSTS.extra];
    for (let column = 1; column <= meant.length; column++) {
      const isSame = typed[row - 1] === meant[column - 1];
      const isSwap = typed[row - 1] === meant[column - 2] && typed[row - 2] === meant[column - 1];
      costs[row][column] = Math.min(
        costs[row - 1][column - 1] + (isSame ? 0 : COSTS.wrong),
        costs[row - 1][column] + COSTS.extra,
        costs[row][column - 1] + COSTS.missing,
        isSwap ? costs[row - 2][column - 2] + COSTS.swap : Number.POSITIVE_INFINITY,
      );
    }
  }
  return costs[typed.length][meant.length];
}

/** People rarely get the first letter wrong, unless they swap it with the second. */
const startsAlike = (typed, meant) =>
  typed[0] === meant[0] || (typed[0] === meant[1] && typed[1] === meant[0]);

function mostSlipsIn(word) {
  if (word.length === SHORTEST_CORRECTED) return COSTS.missing;
  if (word.length < SHORTEST_WITH_TWO_MISSING) return 1;
  return word.length < SHORTEST_WITH_TWO_SLIPS ? 2 * COSTS.missing + ROUNDING_MARGIN : 2;
}

function cheapest(candidates) {
  return candidates.sort((one, other) => one.cost - other.cost)[0]?.word;
}

export class Speller {
  #importance;
  #terms;
  #realWords;
  #phrases;

  /**
   * `importance` maps each of the site's words to its `IMPORTANCE`. `realWords` are English words
   * that look like typos of the site's words, and must not be corrected. `phrases` are the
   * sections' names.
   */
  constructor(importance, realWords, phrases) {
    this.#phrases = phrases.map((phrase) => wordsOf(phrase).join(" "));
    this.#importance = new Map(importance);
    this.#terms = new Set([...importance.keys()].filter((word) => !FILLER.has(word)).map(termOf));
    this.#realWords = new Set(realWords);
    for (const word of IRREGULAR_FORMS.filter((form) => this.knows(form))) {
      if (!importance.has(word)) this.#importance.set(word, IMPORTANCE.inRule);
    }
  }

  /** Whether the site uses some form of this word. */
  knows(word) {
    return this.#terms.has(termOf(word));
  }

  /**
   * Return the word or words that the reader probably meant, or undefined. `unfinished` means that
   * the reader may still be typing this word.
   */
  guess(word, { unfinished }) {
    if (this.#realWords.has(word)) {
      // A real word may yet be the start of a name, as "pen" is of "penalty".
      const least = word.length > SHORTEST_CORRECTED ? IMPORTANCE.ruleTitle : IMPORTANCE.name;
      return unfinished ? this.#complete(word, least) : undefined;
    }
    const complete = (least) => (unfinished ? this.#complete(word, least) : undefined);
    return (
      complete(IMPORTANCE.name) ??
      this.#correct(word) ??
      complete(IMPORTANCE.inRule) ??
      this.#split(word) ??
      this.#withoutAffix(word)
    );
  }

  /** Return the name within a word such as "oversleeping" or "printable". */
  #withoutAffix(typed) {
    const word = typed.replace(AFFIX, "");
    const isName = ([name, importance]) =>
      importance >= IMPORTANCE.name && termOf(name) === termOf(word);
    return word.length > SHORTEST_CORRECTED && [...this.#importance].some(isName)
      ? word
      : undefined;
  }

  #complete(start, leastImportance) {
    const candidates = [...this.#importance]
      .filter(([word, importance]) => word.startsWith(start) && importance >= leastImportance)
      .map(([word, importance]) => ({ word, cost: word.length / 100 - importance }));
    return cheapest(candidates);
  }

  /** Return the two words that have been run together, as in "hitpoints". */
  #split(typed) {
    return this.#phrases.find((phrase) => phrase.replace(" ", "") === typed);
  }

  #correct(typed) {
    if (typed.length < SHORTEST_CORRECTED) return undefined;
    const mostSlips = mostSlipsIn(typed);
    const candidates = [];
    for (const [word, importance] of this.#importance) {
      if (importance === IMPORTANCE.mentioned || !startsAlike(typed, word)) continue;
      const slips = slipsBetween(typed, word);
      if (slips <= mostSlips)
        candidates.push({ word, cost: slips - IMPORTANCE_DISCOUNT * importance });
    }
    for (const word of FILLER) {
      const isSwapped = startsAlike(typed, word) && slipsBetween(typed, word) === COSTS.swap;
      if (isSwapped)
        candidates.push({ word, cost: COSTS.swap - IMPORTANCE_DISCOUNT * IMPORTANCE.inRule });
    }
    return cheapest(candidates);
  }
}

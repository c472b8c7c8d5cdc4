// Scores the site's sections for a query's terms. A section's names count most, and then its text.
// Its names are its heading and the keywords that the author has given to it or to its notes.

import MiniSearch from "minisearch";
import { FILLER, isGeneral, isNumber, isVague, termsOf, wordsOf } from "./english-words.js";

/**
 * What a term is worth in each part of a section. By comparison, a term is worth 1 if the query has
 * the whole of a name that contains it.
 */
const WORTH = {
  properNouns: 0.8,
  title: 0.45,
  names: 0.4,
  page: 0.3,
  notes: 0.35,
  rule: 0.35,
  cells: 0.3,
  text: 0.25,
  asides: 0.15,
};
const RULE_HEADING_WORTH = 1.15;
const OTHER_HEADING_WORTH = 0.9;
/**
 * An author puts brackets around a name that mainly belongs to another game. Such a name is worth
 * only this much, unless the search is in the section's own game.
 */
const BRACKETED_WORTH = 0.7;
/** The bonus for each word of a name after the first. It is less if the query splits them up. */
const PHRASE_BONUS = { together: 0.4, apart: 0.2 };
/** The bonus for a name typed exactly. It tells "rounding" from "rounds", which share a stem. */
const AS_TYPED_BONUS = 0.12;
const VAGUE_WEIGHT = 0.25;
const GENERAL_WEIGHT = 0.45;
/**
 * A question tends to name its subject first, so a term's weight is multiplied by this once for
 * each term before it.
 */
const POSITION_DECAY = 0.96;
/** These put a rule above other text of the same name, and far above a play screen. */
const NOT_A_RULE_WEIGHT = 0.8;
const OUTSIDE_GAMES_WEIGHT = 0.6;
const SCREEN_WEIGHT = 0.5;
/** MiniSearch's own score counts for little, and mainly breaks ties. */
const TEXT_SCORE_WEIGHT = 0.1;
/**
 * A section can fit a query that does not name it, if this share of the query's weight is in the
 * section's `KEY_PARTS`.
 */
const MIN_SHARE_TO_FIT = 0.6;
const KEY_PARTS = ["properNouns", "title", "names", "notes", "rule"];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Return the capitalised words within sentences, such as the names of people and places. */
const properNounsIn = (text) => text.match(/(?<=[a-z,] )[A-Z][a-z]+/g) ?? [];

function searchableFields(section, isCommonWord) {
  const notes = Object.values(section.notes);
  return {
    ...section,
    names: [...section.names, ...notes.flatMap((note) => note.names)].join(", "),
    notes: notes.map((note) => note.title).join(" "),
    properNouns: properNounsIn(section.game ? `${section.text} ${section.cells}` : "")
      .filter((word) => !isCommonWord(word))
      .join(" "),
  };
}

function namesOf(section, bracketedWorth) {
  const describe = (text, note) => ({
    words: wordsOf(text).filter((word) => !FILLER.has(word)),
    terms: termsOf(text),
    worth: text.startsWith("(") ? bracketedWorth : 1,
    note,
  });
  const names = [
    { ...describe(section.title), worth: section.rule ? RULE_HEADING_WORTH : OTHER_HEADING_WORTH },
    ...section.names.map((text) => describe(text)),
    ...Object.values(section.notes).flatMap((note) =>
      note.names.map((text) => describe(text, note)),
    ),
  ];
  return names.filter(({ terms }) => terms.length);
}

function prominenceOf({ weight, screen, game, rule }) {
  if (screen) return weight * SCREEN_WEIGHT;
  if (!game && !rule) return weight * OUTSIDE_GAMES_WEIGHT;
  return rule ? weight : weight * NOT_A_RULE_WEIGHT;
}

/** Whether a query has all of a name's terms next to each other, in any order. */
function hasTogether(terms, name) {
  const inOrder = (some) => [...some].sort().join();
  const wanted = inOrder(name.terms);
  return terms.some(
    (_, start) => inOrder(terms.slice(start, start + name.terms.length)) === wanted,
  );
}

/** Return the names that a query has, each with its bonus, and the greatest bonus first. */
function namesIn(terms, names) {
  const found = [];
  for (const name of names.filter((each) => each.terms.every((term) => terms.includes(term)))) {
    const isTogether = hasTogether(terms, name);
    // Words such as "two" and "roll" often appear in the same question by chance.
    const meetsByChance = name.terms.every(isVague) || name.terms.some(isNumber);
    if (!isTogether && meetsByChance) continue;
    const perWord = isTogether ? PHRASE_BONUS.together : PHRASE_BONUS.apart;
    found.push({ ...name, bonus: name.worth * perWord * (name.terms.length - 1) });
  }
  return found.sort((one, other) => other.bonus - one.bonus);
}

export class Ranker {
  #sections;
  #names;
  #engine = new MiniSearch({
    fields: Object.keys(WORTH),
    tokenize: termsOf,
    searchOptions: { tokenize: (terms) => terms.split(" "), boost: WORTH },
  });

  constructor(sections) {
    this.#sections = sections;
    this.#names = sections.map((section) => ({
      inOwnGame: namesOf(section, 1),
      elsewhere: namesOf(section, BRACKETED_WORTH),
    }));
    const prose = sections.map(({ rule, text, asides }) => `${rule} ${text} ${asides}`).join(" ");
    const inRules = sections.map(({ rule }) => rule.toLowerCase()).join(" ");
    const commonWords = new Set(`${prose} ${inRules}`.match(/\b[a-z]+/g));
    const isCommonWord = (word) => commonWords.has(word.toLowerCase());
    this.#engine.addAll(
      sections.map((section, id) => ({ ...searchableFields(section, isCommonWord), id })),
    );
  }

  /**
   * Return {section, score, fits, isOwnTerm, note} for each section that has any of the terms, with
   * the best first.
   *
   * - `fits` means that the section is a good match, and does not merely share a word.
   * - `isOwnTerm` means that over a third of the query's weight is in one of the section's names,
   *   and that the section's own title or rule uses that name's words.
   * - `note` is the section's note that the query names, if it names one.
   */
  rank({ words, terms, unknown }, game) {
    const distinctTerms = [...new Set(terms)];
    const results = this.#engine.search(distinctTerms.join(" "));
    const weights = new Map(
      distinctTerms.map((term, place) => [
        term,
        this.#weightOf(term, results) * POSITION_DECAY ** place,
      ]),
    );
    const query = {
      game,
      words,
      terms,
      unknown,
      weights,
      perfectScore: sum([...weights.values()]) + unknown.length,
      isAllVague: terms.every(isVague) && !unknown.length,
    };
    return results
      .map(({ id, match, score }) => this.#judge(id, match, score / results[0].score, query))
      .sort((one, other) => other.score - one.score);
  }

  /**
   * Score one section. `partsByTerm` says which of its parts have each term. `textScore` is
   * MiniSearch's score, scaled to run from 0 to 1.
   */
  #judge(
    id,
    partsByTerm,
    textScore,
    { game, words, terms, unknown, weights, perfectScore, isAllVague },
  ) {
    const section = this.#sections[id];
    const { inOwnGame, elsewhere } = this.#names[id];
    const names = namesIn(terms, section.game === game ? inOwnGame : elsewhere);
    const isAsTyped = (name) => name.words.every((word) => words.includes(word));
    const worthOf = (term) =>
      Math.max(
        0,
        // A number means something only within a name, such as "double 6".
        ...(isNumber(term) ? [] : (partsByTerm[term] ?? [])).map((part) => WORTH[part]),
        ...names
          .filter((name) => name.terms.includes(term))
          .map((name) => name.worth + (isAsTyped(name) ? AS_TYPED_BONUS : 0)),
      );
    const termScores = [...weights].map(([term, weight]) => weight * worthOf(term));
    const matchScore = sum(termScores) + (names[0]?.bonus ?? 0);

    const meaningfulNames = names.filter(
      (name) => isAllVague || name.bonus || !isVague(name.terms[0]),
    );
    const prominence = prominenceOf(section);
    // A section of little prominence loses less when the query names it.
    const weight = meaningfulNames.length ? (1 + prominence) / 2 : Math.sqrt(prominence);
    const isIn = (parts, term) => partsByTerm[term]?.some((part) => parts.includes(part));
    const shareOf = (some) => sum(some.map((term) => weights.get(term))) / perfectScore;
    const termsInKeyParts = [...weights.keys()].filter((term) => isIn(KEY_PARTS, term));
    const isOwnTerm = (name) =>
      name.worth >= 1 &&
      !name.terms.every(isVague) &&
      name.terms.every((term) => isIn(["title", "rule"], term)) &&
      shareOf(name.terms) > 1 / 3;
    const specific = [...weights.keys()].filter((term) => !isVague(term));
    const hasEveryTerm =
      section.game &&
      specific.length > 1 &&
      !unknown.length &&
      specific.every((term) => term in partsByTerm);
    return {
      section,
      score: (matchScore + TEXT_SCORE_WEIGHT * textScore) * weight,
      fits:
        meaningfulNames.length > 0 || hasEveryTerm || shareOf(termsInKeyParts) >= MIN_SHARE_TO_FIT,
      isOwnTerm: meaningfulNames.some(isOwnTerm),
      note: meaningfulNames.find(
        (name) => name.note && name.terms.length >= meaningfulNames[0].terms.length,
      )?.note,
    };
  }

  /** A term that few sections have says more about what is wanted. The rarest weigh 1. */
  #weightOf(term, results) {
    if (isVague(term)) return VAGUE_WEIGHT;
    if (isGeneral(term)) return GENERAL_WEIGHT;
    const sectionsWithTerm = results.filter(({ match }) => term in match).length;
    return (
      1 - (0.5 * Math.log(Math.max(sectionsWithTerm, 1))) / Math.log(this.#sections.length + 1)
    );
  }
}

// Scores the site's sections for a query's terms. A section's names count most, and then its text.

import MiniSearch from "minisearch";
import { FILLER, isGeneral, isNumber, isVague, termsOf, wordsOf } from "./english-words.js";

/** What a term is worth in each part of a section, where one in a whole name is worth 1. */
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
/** A name in brackets is better known as another game's, so it is worth less outside its own. */
const BRACKETED_WORTH = 0.7;
/** Each further word of a name adds this much, or less if the query has the words apart. */
const PHRASE_BONUS = { together: 0.4, apart: 0.2 };
/** This tells "rounding" from "rounds", which have the same stem. */
const AS_TYPED_BONUS = 0.12;
const VAGUE_WEIGHT = 0.25;
const GENERAL_WEIGHT = 0.45;
/** A question tends to name its subject first, so each term counts this much of the one before. */
const FADING = 0.96;
/** These put a rule above other text of the same name, and far above a play screen. */
const NOT_A_RULE_WEIGHT = 0.8;
const OUTSIDE_GAMES_WEIGHT = 0.6;
const SCREEN_WEIGHT = 0.5;
const TIE_BREAK = 0.1;
/** A section that the query does not name fits only if this share of the query is in these parts. */
const LEAST_SHARE = 0.6;
const TELLING_PARTS = ["properNouns", "title", "names", "notes", "rule"];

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
    // Words such as "two" and "roll" meet by chance in many a question.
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
   * Return {section, score, fits, isOwnTerm, note} for each section that has any of the terms, the
   * best first. `isOwnTerm` means that the query is mostly a word that the rule itself uses for its
   * subject. The `note` is the one that the query names, if it names one.
   */
  rank({ words, terms, unknown }, game) {
    const distinctTerms = [...new Set(terms)];
    const results = this.#engine.search(distinctTerms.join(" "));
    const weights = new Map(
      distinctTerms.map((term, place) => [term, this.#weightOf(term, results) * FADING ** place]),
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

  /** `partsByTerm` says where the section has each term. `textScore` is from 0 to 1. */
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

    const telling = names.filter((name) => isAllVague || name.bonus || !isVague(name.terms[0]));
    const prominence = prominenceOf(section);
    // A section of little prominence loses less when the query names it.
    const weight = telling.length ? (1 + prominence) / 2 : Math.sqrt(prominence);
    const isIn = (parts, term) => partsByTerm[term]?.some((part) => parts.includes(part));
    const shareOf = (some) => sum(some.map((term) => weights.get(term))) / perfectScore;
    const told = [...weights.keys()].filter((term) => isIn(TELLING_PARTS, term));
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
      score: (matchScore + TIE_BREAK * textScore) * weight,
      fits: telling.length > 0 || hasEveryTerm || shareOf(told) >= LEAST_SHARE,
      isOwnTerm: telling.some(isOwnTerm),
      note: telling.find((name) => name.note && name.terms.length >= telling[0].terms.length)?.note,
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

// Finds the sections that match a query, and puts those of the reader's game first. This script
// loads when search opens.

import { snippetOf } from "./choose-snippet.js";
import { IMPORTANCE, Speller } from "./correct-spelling.js";
import { wordsOf } from "./english-words.js";
import { Ranker } from "./rank-sections.js";
import { readQuery } from "./read-query.js";

const MOST_HITS = 8;
/** Up to this many places at the end of the list are kept for good hits from other games. */
const MOST_FROM_OTHER_GAMES = 2;

const quoted = (words) => words.map((word) => `“${word}”`).join(", ");

const namesOf = ({ names, notes }) => [
  ...names,
  ...Object.values(notes).flatMap((note) => note.names),
];

/** Return the importance of each of the site's words, which helps the speller to correct a typo. */
function importanceOfWords(sections) {
  const importance = new Map();
  const add = (texts, amount) => {
    for (const word of wordsOf(texts.join(" "))) {
      importance.set(word, Math.max(amount, importance.get(word) ?? 0));
    }
  };
  for (const section of sections) {
    const { title, page, notes, rule, text, cells, asides } = section;
    add([text, cells, asides], IMPORTANCE.mentioned);
    add([rule, title, page, ...Object.values(notes).map((note) => note.title)], IMPORTANCE.inRule);
    add(namesOf(section), IMPORTANCE.name);
    if (rule) add([title, page], IMPORTANCE.ruleTitle);
  }
  return importance;
}

export class Finder {
  #games;
  #sections;
  #speller;
  #ranker;

  /** `index` is what site_plugins/bundle/search_index.py writes. */
  constructor({ games, sections, realWords }) {
    this.#games = games;
    this.#sections = sections;
    const names = sections.flatMap(namesOf);
    this.#speller = new Speller(importanceOfWords(sections), realWords.split(" "), names);
    this.#ranker = new Ranker(sections);
  }

  /**
   * Return {hits, notice} for a query. `gameName` is the game of the page being read, if any. The
   * notice tells the reader what was guessed or not found, and is otherwise empty.
   */
  find(text, gameName) {
    const query = readQuery(text, this.#games, this.#speller);
    const game = query.game ?? this.#games.find(({ name }) => name === gameName);
    const { matches, remark } = this.#matchesFor(query, game);
    const hits = matches.slice(0, MOST_HITS).map((match) => this.#describe(match, query.terms));
    const guesses = query.guesses.map(([typed, meant]) => `“${meant}”, not “${typed}”`);
    const guessed = guesses.length ? `Searched for ${guesses.join(", and ")}.` : "";
    return { hits, notice: `${guessed} ${remark}`.trim() };
  }

  #matchesFor(query, game) {
    if (!query.terms.length && !query.unknown.length) {
      const firstPage = query.game && this.#sectionAt(game.home);
      return { matches: firstPage ? [{ section: firstPage }] : [], remark: "" };
    }
    const ranked = this.#ranker.rank(query, game?.name);
    const isOwn = ({ section }) => !game || !section.game || section.game === game.name;
    const own = ranked.filter(isOwn);
    const fitting = own.filter(({ fits }) => fits);
    const loose = own.filter(({ fits, section }) => !fits && (section.game || !fitting.length));
    const others = ranked
      .filter((match) => match.fits && !isOwn(match))
      .slice(0, MOST_FROM_OTHER_GAMES);

    // A page that belongs to no game, such as the glossary, is no sign that this game has a rule.
    const isInGame = fitting.some(({ section }) => section.game === game?.name);
    const foreign = !query.game && !isInGame && others.find(({ isOwnTerm }) => isOwnTerm);
    if (foreign) {
      const otherTitle = this.#gameOf(foreign.section).title;
      return {
        matches: [...new Set([foreign, ...others, ...fitting, ...this.#anyTask(game)])],
        remark: `${game.title} has no such rule. This one is from ${otherTitle}.`,
      };
    }
    if (!fitting.length) return this.#whenNothingFits(game, [...others, ...loose]);

    return {
      matches: [...[...fitting, ...loose].slice(0, MOST_HITS - others.length), ...others],
      remark: query.unknown.length ? `No page mentions ${quoted(query.unknown)}.` : "",
    };
  }

  #whenNothingFits(game, nearest) {
    const anyTask = this.#anyTask(game);
    if (!anyTask.length) return { matches: nearest, remark: "No rule fits that." };
    const isNew = ({ section }) => !anyTask.some((match) => match.section === section);
    return {
      matches: [...anyTask, ...nearest.filter(isNew)],
      remark: game
        ? `No rule of ${game.title} fits that. This is how the game handles any task.`
        : "No rule fits that. This is how each game handles any task.",
    };
  }

  /** Return the section on how this game handles any task. With no game, return each game's. */
  #anyTask(game) {
    return (game ? [game] : this.#games)
      .filter(({ anyTask }) => anyTask !== null)
      .map(({ anyTask }) => ({ section: this.#sectionAt(anyTask), isAnyTask: true }));
  }

  /** Return the section at an address, or the first section of the page that is there. */
  #sectionAt(address) {
    return this.#sections.find((section) => `${section.address}#`.startsWith(`${address}#`));
  }

  #gameOf(section) {
    return this.#games.find(({ name }) => name === section.game);
  }

  #describe({ section, note, isAnyTask = false }, terms) {
    const { address, game, page, title, rule } = section;
    return {
      address,
      game,
      // A site that has only one game need not name it on every hit.
      gameTitle: this.#games.length > 1 ? (this.#gameOf(section)?.title ?? "") : "",
      page,
      title,
      snippet: snippetOf(section, isAnyTask ? [] : terms, note),
      isRule: Boolean(rule),
      isAnyTask,
    };
  }
}

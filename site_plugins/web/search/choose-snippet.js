// Picks the few lines that a hit shows beneath its title.

import { isVague, termsOf } from "./english-words.js";

const MOST_LETTERS = 130;

const sentencesOf = (text) => text.replaceAll(" (our ruling)", "").split(/(?<=[.!?]) /);

function shortened(text) {
  if (text.length <= MOST_LETTERS) return text;
  return `${text.slice(0, MOST_LETTERS).replace(/[.,:…]* \S*$/, "")}…`;
}

/**
 * Return a section's rule, from the sentence that bears most on the terms. A section with no rule
 * gives its other prose. If the query names a `note`, that note's title is the answer.
 */
export function snippetOf(section, terms, note) {
  if (note) return shortened(note.title);
  const heading = termsOf(`${section.title} ${section.page}`);
  const sought = terms.filter((term) => !isVague(term) && !heading.includes(term));
  const sentences = sentencesOf(section.rule || section.text);
  const matches = sentences.map((sentence) => {
    const inSentence = termsOf(sentence);
    return sought.filter((term) => inSentence.includes(term)).length;
  });
  return shortened(sentences.slice(matches.indexOf(Math.max(...matches))).join(" "));
}

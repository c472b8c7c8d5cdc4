// Picks the few lines that a hit shows beneath its title.

import { isVague, termsOf } from "./english-words.js";

const MAX_SNIPPET_LENGTH = 130;

const sentencesOf = (text) => text.replaceAll(" (our ruling)", "").split(/(?<=[.!?]) /);

function shortened(text) {
  if (text.length <= MAX_SNIPPET_LENGTH) return text;
  return `${text.slice(0, MAX_SNIPPET_LENGTH).replace(/[.,:…]* \S*$/, "")}…`;
}

/**
 * Return part of a section's rule, starting at the sentence that best matches the terms. For a
 * section with no rule, use its other prose. If the query names a `note`, return the note's title.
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

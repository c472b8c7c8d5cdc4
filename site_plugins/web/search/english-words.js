// Turns English text into the terms that search compares. It is used for the index and for queries.

import { stemmer } from "stemmer";

const setOf = (text) => new Set(text.trim().split(/\s+/));

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** These words say nothing of what a query is about. */
export const FILLER = setOf(`
  a about actually again already also am an and any anybody anyone anything are arent as at be been
  being but by can cant could did didnt do does doesnt doing dont each else even ever exactly explain
  for from get gets getting gonna got gotten guy had happen happened happens has have having he help
  her here hes hey him his how hows i id if im in into is isnt it its ive just me mean meaning means
  might mine much many must my myself now of ok okay on or our ours please pls really say says shall
  she shes should show so some somebody someone something still supposed tell than that thats the their
  them then there theres these they theyre thing things this those to too us very wanna want was we
  were weve what whats when whens where wheres which while who whos why will with wont work works would you your
  youre yourself
`);

/** These words are common in a question on any subject, so alone they count for little. */
const VAGUE = new Set(
  [
    ...setOf(`
      add after all another away back bad before best between big chance character come dice down enough
      every find first game give go good keep know last let like list long look make more most need
      new next no not number odds off only other out over own page past people person pick play player point put
      roll rule same see set start take time try up use versus vs way without work
    `),
  ].map(stemmer),
);

/** In any game, these words more often qualify a question's subject than name it. */
const GENERAL = new Set(
  [
    ...setOf(`
      bonus cost example fail hit level miss move npc option penalty session stat success
      table
    `),
  ].map(stemmer),
);

/** Groups of irregular forms, which the stemmer cannot match. Each starts with its base form. */
const INFLECTIONS = `
  beat beaten, bleed bled, break broken, build built, buy bought, catch caught, choose chose chosen,
  deal dealt, die died dies dying dieing, drive drove driven, fall fell fallen, feed fed,
  fight fought, flee fled, fly flew flown flies, focus focused focussed focusing, give gave given,
  go goes went, hide hid hidden, lead led, lie lied lies lying, lose lost, make made, pay paid,
  run ran, shoot shot, sleep slept asleep, sneak snuck, spend spent, steal stole stolen,
  strike struck, swim swam, take took taken, throw threw thrown, tie tied ties tying,
  wake woke woken, win won
`;
/** Groups of everyday words that mean the same in a question. The first stands for its group. */
const SYNONYMS = `
  remove reduce clear lower erase rid relieve shed decrease unmark, make create creation,
  advice tip guide, fight combat battle, opponent enemy foe adversary baddie, gain earn acquire,
  max maximum cap limit, share split spread distribute dump, repair fix mend, several multiple,
  fail failure, success succeed, table chart, calculate compute, extra additional,
  character pc
`;

/** Return a map from each word in such a list to the first word of its group. */
function standIns(groups, normalise) {
  const pairs = groups.split(",").flatMap((group) => {
    const [first, ...others] = [...setOf(group)].map(normalise);
    return others.map((word) => [word, first]);
  });
  return new Map(pairs);
}

const BASE_FORMS = standIns(INFLECTIONS, String);
const SHARED_TERMS = standIns(SYNONYMS, stemmer);
export const IRREGULAR_FORMS = [...BASE_FORMS.keys()];

/**
 * Return a text's words in lower case. A range such as "7–9" or "10 or more" or "6-" is treated as
 * one word.
 */
export function wordsOf(text) {
  const words = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[a-z]+/g, (word) => (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : word))
    .replace(/\b(\d+)([a-z]{2,})\b/g, "$1 $2")
    .replace(/(\d+) *(?:[-‐–—−]|to) *(\d+)/g, "$1to$2")
    .replace(/(\d+)(?:\+| plus| or (?:more|higher|better|above|over))(?! ?\d)/g, "$1plus")
    .replace(/(\d+)(?:[-–−](?!\w)| minus| or (?:less|lower|under|below))(?! ?\d)/g, "$1minus")
    // A signed number is a modifier, which says nothing of the subject.
    .replace(/(?:[-+–−]|\b(?:plus|minus) )\d+\b/g, " ")
    .match(/[\p{L}\d]+/gu);
  return words ?? [];
}

const termsByWord = new Map();

/** Return the one term that stands for every form, spelling and synonym of a word. */
export function termOf(word) {
  if (!termsByWord.has(word)) {
    const american = word.replace(/(\w{3})our(s|ed)?$/, "$1or$2").replace("fence", "fense");
    const stem = stemmer(BASE_FORMS.get(word) ?? american);
    termsByWord.set(word, SHARED_TERMS.get(stem) ?? stem);
  }
  return termsByWord.get(word);
}

/** Return the terms of the words that carry a text's meaning. */
export function termsOf(text) {
  return wordsOf(text)
    .filter((word) => !FILLER.has(word))
    .map(termOf);
}

export const isNumber = (term) => /^\d+$/.test(term);

/** Whether a term, on its own, leaves open what a query is about. */
export const isVague = (term) => VAGUE.has(term) || isNumber(term);

/** Whether a term tends to qualify the subject, as the range does in "7-9 on a job". */
export const isGeneral = (term) => GENERAL.has(term) || /^\d+(to|plus|minus)/.test(term);

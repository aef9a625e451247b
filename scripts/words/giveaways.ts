// Decides which words of a definition would give its answer away. It errs towards hiding.

import { kinOf } from "./corrections.ts";
import { irregularFormsOf } from "./inflections.ts";
import { wordsIn } from "./sources.ts";

/** Words that say nothing by themselves. */
const FILLER = new Set(
  wordsIn(`a an and as at be become being by capable cause characteristic characterized degree extent
    feeling for from having in into is make manner more not of on one or pertaining process property
    quality relating respect showing so someone something state that the thing to way which who with
    without`),
);

const NEGATION = /^(?:un|in|im|il|ir|dis|mis|non|re|over|under)(?=.{4})/;
/** So many words begin with these that sharing one shows no kinship. */
const COMMON_START = /^(?:con|com|pre|pro|per|inter|trans|dis|sub|super|ex|re|de|in)/;
const SUFFIX =
  /(?<=.{3})(?:ation|ment|ness|less|able|ible|ance|ence|ical|ing|ion|ity|ous|ful|ive|ize|ist|ism|est|ant|ent|ly|al|ic|er|or|ed|[eisy])$/;

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}

/** `base` is the word that `answer` is a form of, or else the answer itself. */
export function giveawayTest(answer: string, base: string): (word: string) => boolean {
  const root = base.replace(NEGATION, "");
  const stems = [answer, base, root, ...irregularFormsOf(base), ...kinOf(base)].map(stemOf);
  return (text) => {
    const word = text.toLowerCase();
    const stem = stemOf(word);
    const holdsAnswer = word.includes(answer) || (base.length > 2 && word.includes(base));
    const sharesStem = stems.some((own) => own === stem || (own.length > 3 && word.includes(own)));
    const isPart = (part: string) => part.length > 2 && !isFiller(word) && answer.includes(part);
    return (
      holdsAnswer ||
      sharesStem ||
      isPart(word.replace(/(?:(?<=x)e)?s$/, "")) ||
      (stem.length > 3 && answer.includes(stem)) ||
      startAlike(word, base) ||
      startAlike(word, root)
    );
  };
}

function stemOf(word: string): string {
  const shorter = word.replace(SUFFIX, "");
  return shorter === word ? word.replace(/(?<=..)(.)\1$/, "$1") : stemOf(shorter);
}

/** As "decide" and "decision" do, but not "interval" and "interest". */
function startAlike(word: string, other: string): boolean {
  const length = Math.max(4, (word.match(COMMON_START)?.[0].length ?? 0) + 2);
  return word.length >= length && word.slice(0, length) === other.slice(0, length);
}

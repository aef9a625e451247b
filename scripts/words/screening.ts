// Keeps the bundled words and their meanings fit for a classroom.
//
// Two published block lists come first. The lists below are model-labelled: a language model
// read through the words and the definitions that those two let by.

import { cuss } from "cuss";
import { readPackageJson, wordsIn } from "./sources.ts";

/** `cuss` rates a word 0 if it is rarely profane, as "banana" and "church" are. */
const MAYBE_PROFANE = 1;

const SEX = `contraception cums heterosexual homosexuality lover lovers lust naked obscene perverse
  prostitutes screwed screwing sexes virgin`;

const SWEARING_AND_INSULTS = `bastards bloody buggers cobblers damned damning damns demented derange
  deranged deranges deranging dummy freak freaks hell idiotic idiots insane jerk lunatic morons slag
  sod stupidity`;

/** Not bad words, but none that a pupil should see spelt out under a gallows. */
const ABOUT_PEOPLE = `fascist gay handicap lesbian oriental racial racism sexist slaves`;

const DRINK_AND_DRUGS = `addicted addicting alcohol alcoholic beer beers champagne cigarette coke drugs
  gin hangover lager plastered scotch smoker smokers tobacco whiskey`;

const CRUELTY = `abort aborted aborting aborts abused abuses abusing abusive atrocities atrocity corpse
  corpses executed execution genocide hanged kill killed killer killing kills murdered murdering
  murders suicidal terrorism terrorists`;

/** Fragments, names, and forms that only a spelling checker would accept. */
const NOT_FAIR_WORDS = `bearding buss cant cs dialings em flawing flied french goldfishes graffito grands grosses hes
  hided inter ken leaved lightninged lightnings livest mod modelings numbest payed pended pends
  percents phenomenons physic re roman sophisticating spitted teared thou thous travelings tripos undergrounds waked
  wive`;

const BLOCKED = new Set([
  ...readPackageJson("naughty-words/en.json"),
  ...Object.keys(cuss).filter((word) => (cuss[word] ?? 0) >= MAYBE_PROFANE),
  ...[SEX, SWEARING_AND_INSULTS, ABOUT_PEOPLE, DRINK_AND_DRUGS, CRUELTY].flatMap(wordsIn),
]);

const UNFAIR = new Set(wordsIn(NOT_FAIR_WORDS));

export function isFitToPlay(word: string): boolean {
  return /^[a-z]{2,}$/.test(word) && !BLOCKED.has(word) && !UNFAIR.has(word);
}

/** The starts of further words that rule out a definition. */
const UNFIT_STEMS =
  wordsIn(`castrat copulat cripple erotic excre faec fece genital intoxica narcotic negro
  penis seduc sensual sex sperm testic unclothed urin vagin`);
const UNFIT = new RegExp(`\\b(?:un)?(?:${UNFIT_STEMS.join("|")})`, "i");

export function isFitToRead(definition: string): boolean {
  const words = definition.toLowerCase().match(/[a-z]+/g) ?? [];
  return !UNFIT.test(definition) && !words.some((word) => BLOCKED.has(word));
}

// WordNet counted senses in a small sample of American writing from 1961. Where its counts are
// missing or freakish, or lead to something unfit for a classroom, these tables step in. They are
// model-labelled: a language model read the definitions that the counts alone gave.

import { wordsIn } from "./sources.ts";

/** Each is a word, and then a phrase from the definition that it should get. */
const PREFERRED = `
abbreviated: shorten|abide: put up with|accidental: happening by chance|ace: playing cards
acoustic: relating to the science|active: characterized by energetic|activated: put in motion
adapter: device that enables|aerial: electrical device
amended: modified for the better|annual: every year|apostrophe: the mark|baffled: perplexed by
banana: yellow fruit|bare: lacking its natural|barrel: cylindrical container|bear: massive plantigrade
battery: produces electricity|binary: 2 as its base|bonus: additional payment|browse: look around
brush: hairs or bristles|cake: baked goods|calculator: small machine|calculus: branch of mathematics
cartridge: inserted into a larger|cased: enclosed in|censorship: deleting parts|censoring: deleting parts
chess: board game|clever: mentally quick|clip: small fasteners|colon: punctuation mark
compiler: a program|completion: concluding action|constitutional: sanctioned by|corrupted: containing errors
crazy: foolish|cream: part of milk|cuckoo: birds|curious: eager to investigate|degrade: reduce in worth
delicious: sense of taste|devastating: wreaking|dictator: a ruler|disabling: make unable
disposable: designed to be|dive: plunge into water|double: twice as great|duck: swimming bird
except: prevent from being included|famine: shortage of food|fare: sum charged|fat: greasy substance
female: composed of women or girls|fleet: group of warships|fossil: the remains|fries: cook on a hot
galaxy: star systems|generator: converts mechanical|generic: applicable to an entire|ghost: disembodied soul
glove: covers the hand|gold: metallic element|grave: of great gravity|hacker: programmer for whom
hardware: components making up|holy: belonging to or derived|humane: marked or motivated
hysterical: uncontrollable emotion|immune: secure against|incompetent: not doing a good job
indent: set in from the margin|interrogate: pose a series|invalid: no longer valid|jack: tool for exerting
jazz: genre of popular music|jungle: equatorial forest|junior: younger|kid: young goat|leaflet: small book
lorry: large truck|madness: rash and foolish|mains: principal pipe|messed: make a mess|mimic: imitate
minimalist: artistic minimalism|mint: aromatic leaves|misdirect: wrong direction|module: self-contained component
mole: burrowing mammal|monthly: every month|moon: natural satellite|multiplication: arithmetic operation
needle: sharp pointed implement|nets: open fabric|noble: character|notification: informing by words
novice: someone new|parity: functional equality|pat: hit lightly|pedal: operated with the foot
petty: little importance|phoenix: legendary|pill: dose of medicine|pipeline: pipe used to transport
plant: living organism|plate: dish on which|primitives: word serving as the basis|processor: part of a computer
proprietary: protected by trademark|punctuation: marks used to clarify|queen: female sovereign
rave: praise enthusiastically|raved: praise enthusiastically|reactor: nuclear reaction|rectify: make right
reluctance: unwillingness|resignation: giving up|revolutionary: engaged in revolution|rod: long thin implement
rounds: course along which|scanner: digital representation|scarce: deficient in quantity|screws: fastener
seal: marine mammals|secular: not concerned with|shell: hard outer covering|shorts: trousers that end
shy: lacking self-confidence|skeleton: hard structure|slight: small in quantity|smoked: dried and cured|soil: humus
splitting: separate into parts|stiff: not moving|sun: any star|sympathetic: expressing or feeling
syndicate: association of companies|tame: domesticated|telescope: magnifier|temptation: desire to have
tribe: federation|trusty: worthy of trust|undocumented: !|van: truck with an enclosed|weasel: carnivorous mammal
weekly: every seven days|whale: cetacean|wizard: practices magic|wrapper: the covering|yearly: every year
zero: mathematical element|male: !|bull: !|daft: !|swear: promise solemnly|curse: evil spell
at: !|but: !|despite: !|he: !|his: !|its: !|may: !|might: physical strength|or: !|till: work land|who: !
why: !|will: capability of conscious|fiver: !|men: adult person who is male|wow: !
`;

/** Stands for the phrase where WordNet has no sense that will do. */
const NONE = "!";

const PHRASES = new Map(
  PREFERRED.trim()
    .split(/[|\n]/)
    .map((entry): [string, string] => {
      const [word = "", phrase = ""] = entry.split(": ");
      return [word, phrase];
    }),
);

/** The words that must find their preferred definition, so that a slip here stops the build. */
export const CORRECTED_WORDS = [...PHRASES.keys()].filter((word) => !hasNoMeaning(word));

export function hasNoMeaning(word: string): boolean {
  return PHRASES.get(word) === NONE;
}

export function isPreferred(word: string, definition: string): boolean {
  const phrase = PHRASES.get(word);
  return phrase !== undefined && definition.includes(phrase);
}

/** Families whose spelling hides that they are related. None may appear in another's hint. */
const KIN = wordsIn(`able,ability anger,angry choose,choice clear,clarity,clarify deep,depth
  die,dead,death,dying err,error feed,food fly,flight fry,fried,frying full,fill give,gift high,height
  hot,heat live,life,alive long,length,lengthen,lengthy lose,loss,lost number,numeral,numeric,numerical,numerous
  obey,obedient pay,paid,payment proof,prove see,seen,sight,unseen sell,sale,selling sing,song speak,speech
  strong,strength,strengthen thief,thieve,theft use,used,using,usage,usable,unusable wide,width,widely
  wise,unwise,wisdom`).map((family) => family.split(","));

export function kinOf(word: string): string[] {
  return KIN.find((family) => family.includes(word)) ?? [];
}

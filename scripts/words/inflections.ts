// Finds the words that a word may be a form of: "cat" for "cats", and "go" for "went".

import { wordsIn } from "./sources.ts";
import type { PartOfSpeech } from "./wordnet.ts";

export interface Base {
  readonly lemma: string;
  readonly partOfSpeech: PartOfSpeech;
}

/** "ies>y" turns "tries" into "try". Within a part of speech, the first that makes a word wins. */
const ENDINGS: Readonly<Record<PartOfSpeech, string>> = {
  noun: "s> ies>y ses>s xes>x zes>z ches>ch shes>sh oes>o men>man",
  verb: "s> ies>y ses>s xes>x zes>z ches>ch shes>sh oes>o ied>y ed>e ed> ing>e ing>",
  adjective: "ier>y iest>y er>e est>e er> est>",
  adverb: "",
};

/** Each is a base and then its forms. */
const IRREGULAR: Readonly<Record<PartOfSpeech, string>> = {
  noun: `analysis,analyses bacterium,bacteria basis,bases brother,brethren child,children
    man,men criterion,criteria foot,feet formula,formulae half,halves knife,knives leaf,leaves life,lives
    matrix,matrices medium,media mouse,mice parenthesis,parentheses penny,pence phenomenon,phenomena
    folder,shelves thesis,theses thief,thieves tooth,teeth wife,wives`,
  verb: `arise,arose,arisen be,am,is,are,was,were,been bear,borne beat,beaten become,became
    begin,began,begun bend,bent bite,bitten blow,blew,blown break,broke,broken breed,bred
    bring,brought build,built burn,burnt buy,bought catch,caught choose,chose,chosen come,came
    deal,dealt die,dying dig,dug do,did,does,done draw,drew,drawn drink,drank drive,drove,driven
    eat,ate,eaten fall,fell,fallen feed,fed feel,felt fight,fought find,found fly,flew,flown
    forbid,forbade,forbidden forget,forgot,forgotten forgive,forgave,forgiven freeze,froze,frozen
    get,got,gotten give,gave,given go,went,gone grow,grew,grown hang,hung have,has,had hear,heard
    hide,hid,hidden hold,held keep,kept know,knew,known lay,laid lead,led lend,lent lie,lain,lying
    lose,lost make,made mean,meant meet,met mislead,misled mistake,mistook,mistaken
    misunderstand,misunderstood overcome,overcame override,overrode,overridden
    overwrite,overwritten pay,paid rebuild,rebuilt rewrite,rewrote,rewritten ride,rode,ridden
    ring,rang,rung rise,risen run,ran say,said see,saw,seen seek,sought sell,sold send,sent
    shake,shook,shaken shine,shone show,shown sing,sang,sung,singing sink,sank,sunk sit,sat
    sleep,slept slide,slid speak,spoke,spoken speed,sped spend,spent spring,sprang,sprung
    stand,stood steal,stole,stolen stick,stuck strike,struck swear,swore,sworn sweep,swept
    swim,swam,swum take,took,taken teach,taught tear,tore,torn tell,told think,thought
    throw,threw,thrown tie,tying undergo,underwent,undergone underlie,underlain,underlay
    understand,understood undertake,undertook,undertaken undo,undid,undone wake,woke,woken
    wear,wore,worn win,won withdraw,withdrew,withdrawn write,wrote,written`,
  adjective: "",
  adverb: "",
};

const PARTS_OF_SPEECH: readonly PartOfSpeech[] = ["noun", "verb", "adjective"];

const IRREGULAR_FORMS = PARTS_OF_SPEECH.flatMap((partOfSpeech) =>
  wordsIn(IRREGULAR[partOfSpeech]).flatMap((entry) => {
    const [lemma = "", ...forms] = entry.split(",");
    return forms.map((form): [string, Base] => [form, { lemma, partOfSpeech }]);
  }),
);
const IRREGULAR_BASES = new Map(IRREGULAR_FORMS);

export function basesOf(word: string, exists: (base: Base) => boolean): Base[] {
  const irregular = IRREGULAR_BASES.get(word);
  if (irregular) return [irregular];
  if (/(?:ss|^.eed)$/.test(word)) return [];
  return PARTS_OF_SPEECH.flatMap(
    (partOfSpeech) =>
      wordsIn(ENDINGS[partOfSpeech])
        .flatMap((rule) => undo(word, rule))
        .map((lemma) => ({ lemma, partOfSpeech }))
        .find(exists) ?? [],
  );
}

function undo(word: string, rule: string): string[] {
  const [ending = "", replacement = ""] = rule.split(">");
  const stem = word.slice(0, -ending.length);
  if (!word.endsWith(ending) || stem.length < (ending.endsWith("es") ? 1 : 2)) return [];
  // "stopped" doubles its last letter, and "added" does not.
  const mayBeDoubled = replacement === "" && ending !== "s" && stem.at(-1) === stem.at(-2);
  return mayBeDoubled ? [stem, stem.slice(0, -1)] : [stem + replacement];
}

/** The irregular forms of a word, which its spelling alone would not link to it. */
export function irregularFormsOf(lemma: string): string[] {
  return IRREGULAR_FORMS.filter(([, base]) => base.lemma === lemma).map(([form]) => form);
}

// XS has no `normalize` and no `\p{…}`, so the little that names need of Unicode is spelled out here.
import { frozen } from "../shared/frozen";

// Sets of characters, as `replaceEach` takes them.

/** Controls, halves of surrogate pairs, line breaks, and marks that reverse the text around a name. */
export const FORBIDDEN = "\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff";

/** What `trim` removes, less what is forbidden. */
export const SPACES = " \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000\ufeff";

/** The space, joiners, fillers and selectors: fine inside a name, but they draw nothing. */
export const INVISIBLE =
  " \u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\uffa0" +
  "\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}";

export const COMBINING = "\u0300-\u036f";

/** A combining mark, then pairs: a lower-case Latin, Greek or Cyrillic letter, and that letter with the mark on it. */
const COMPOSITIONS = frozen<readonly (readonly [mark: string, pairs: string])[]>([
  ["\u0300", "aàeèiìoòuùüǜnǹеѐиѝēḕōṑwẁâầăằêềôồơờưừyỳ"],
  ["\u0301", "aáeéiíoóuúyýcćlĺnńrŕsśzźüǘgǵåǻæǽøǿαάεέηήιίοόυύωώгѓкќçḉēḗïḯkḱmḿõṍōṓpṕũṹwẃâấăắêếôốơớưứ"],
  ["\u0302", "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷzẑạậẹệọộ"],
  ["\u0303", "aãnñoõiĩuũvṽâẫăẵeẽêễôỗơỡưữyỹ"],
  ["\u0304", "aāeēiīoōuūüǖäǟȧǡæǣǫǭöȫõȭȯȱyȳиӣуӯgḡḷḹṛṝ"],
  ["\u0306", "aăeĕgğiĭoŏuŭийуўжӂаӑеӗȩḝạặ"],
  ["\u0307", "cċeėgġzżaȧoȯbḃdḋfḟhḣmṁnṅpṗrṙsṡśṥšṧṣṩtṫwẇxẋyẏ"],
  ["\u0308", "aäeëiïoöuüyÿιϊυϋеёіїаӓәӛжӝзӟиӥоӧөӫэӭуӱчӵыӹhḧõṏūṻwẅxẍ"],
  ["\u0309", "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"],
  ["\u030a", "aåuů"],
  ["\u030b", "oőuűуӳ"],
  ["\u030c", "cčdďeělľnňrřsštťzžaǎiǐoǒuǔüǚgǧkǩʒǯhȟ"],
  ["\u030f", "aȁeȅiȉoȍrȑuȕѵѷ"],
  ["\u0311", "aȃeȇiȋoȏrȓuȗ"],
  ["\u031b", "oơuư"],
  ["\u0323", "bḅdḍhḥkḳlḷmṃnṇrṛsṣtṭvṿwẉzẓaạeẹiịoọơợuụưựyỵ"],
  ["\u0324", "uṳ"],
  ["\u0325", "aḁ"],
  ["\u0326", "sștț"],
  ["\u0327", "cçgģkķlļnņrŗsştţeȩdḑhḩ"],
  ["\u0328", "aąeęiįuųoǫ"],
  ["\u032d", "dḓeḙlḽnṋtṱuṷ"],
  ["\u032e", "hḫ"],
  ["\u0330", "eḛiḭuṵ"],
  ["\u0331", "bḇdḏkḵlḻnṉrṟtṯzẕ"],
]);

/** The single character for `letter` followed by `mark`, if there is one. */
export function compose(letter: string, mark: string): string | undefined {
  const pairs = COMPOSITIONS.find((entry) => entry[0] === mark)?.[1] ?? "";
  const index = letter ? pairs.indexOf(letter) : -1;
  return index % 2 === 0 ? pairs[index + 1] : undefined;
}

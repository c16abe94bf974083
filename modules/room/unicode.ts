// XS has no `normalize` and no `\p{…}`, so the little that names need of Unicode is spelled out here.
import { frozen } from "../shared/frozen";

type Ranges = readonly (readonly [first: number, last: number])[];

/** Controls, halves of surrogate pairs, line breaks, and marks that reverse the text around a name. */
export const FORBIDDEN = frozen<Ranges>([
  [0x0000, 0x001f],
  [0x007f, 0x009f],
  [0x2028, 0x202e],
  [0x2066, 0x2069],
  [0xd800, 0xdfff],
  [0xfffe, 0xffff],
]);

/** Spaces, joiners, fillers and selectors: fine inside a name, but they draw nothing. */
export const INVISIBLE = frozen<Ranges>([
  [0x0020, 0x0020],
  [0x00ad, 0x00ad],
  [0x034f, 0x034f],
  [0x061c, 0x061c],
  [0x115f, 0x1160],
  [0x17b4, 0x17b5],
  [0x180b, 0x180f],
  [0x200b, 0x200f],
  [0x2060, 0x206f],
  [0x2800, 0x2800],
  [0x3164, 0x3164],
  [0xfe00, 0xfe0f],
  [0xffa0, 0xffa0],
  [0xfff0, 0xfffb],
  [0x1bca0, 0x1bca3],
  [0x1d173, 0x1d17a],
  [0xe0000, 0xe0fff],
]);

export const COMBINING = frozen<Ranges>([[0x0300, 0x036f]]);

export function isIn(ranges: Ranges, character: string): boolean {
  const point = character.codePointAt(0) ?? 0;
  return ranges.some((range) => point >= range[0] && point <= range[1]);
}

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
  for (let index = 0; index < pairs.length; index += 2) if (pairs[index] === letter) return pairs[index + 1];
  return undefined;
}

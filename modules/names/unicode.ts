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

/** Covers every character that `compose` can join to the one before it. */
export const COMPOSING =
  "\u0300-\u0342\u0653-\u0655\u093c\u09bc\u09be\u09d7\u0a3c\u0b3c-\u0b3e\u0b56\u0b57\u0bbe\u0bd7\u0c56\u0cc2\u0cd5\u0cd6" +
  "\u0d3e\u0d57\u0dca-\u0ddf\u102e\u1161-\u11c2\u1b35\u3099-\u309a";

/**
 * A combining mark, then pairs: a character, and that character with the mark on it. It has Unicode's canonical
 * compositions up to U+FAFF but for capitals, Tibetan and Hangul; tests/unit/names/ checks it against `normalize`.
 */
// prettier-ignore
const COMPOSITIONS = frozen<ReadonlyMap<string, string>>(new Map([
  ["\u0300", "aàeèiìoòuùüǜnǹеѐиѝēḕōṑwẁâầăằêềôồơờưừyỳἀἂἁἃἐἒἑἓἠἢἡἣἰἲἱἳὀὂὁὃὐὒὑὓὠὢὡὣαὰεὲηὴιὶοὸυὺωὼ᾿῍ϊῒ῾῝ϋῢ¨῭"],
  ["\u0301", "aáeéiíoóuúyýcćlĺnńrŕsśzźüǘgǵåǻæǽøǿ¨΅ϊΐαάεέηήιίϋΰοόυύωώϒϓгѓкќçḉēḗïḯkḱmḿõṍōṓpṕũṹwẃâấăắêếôốơớưứἀἄἁἅἐἔἑἕἠἤἡἥἰἴἱἵὀὄὁὅὐὔὑὕὠὤὡὥ᾿῎῾῞"],
  ["\u0302", "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷzẑạậẹệọộ"],
  ["\u0303", "aãnñoõiĩuũvṽâẫăẵeẽêễôỗơỡưữyỹ"],
  ["\u0304", "aāeēiīoōuūüǖäǟȧǡæǣǫǭöȫõȭȯȱyȳиӣуӯgḡḷḹṛṝαᾱιῑυῡ"],
  ["\u0306", "aăeĕgğiĭoŏuŭийуўжӂаӑеӗȩḝạặαᾰιῐυῠ"],
  ["\u0307", "cċeėgġzżaȧoȯbḃdḋfḟhḣmṁnṅpṗrṙsṡśṥšṧṣṩtṫwẇxẋyẏ"],
  ["\u0308", "aäeëiïoöuüyÿιϊυϋϒϔеёіїаӓәӛжӝзӟиӥоӧөӫэӭуӱчӵыӹhḧõṏūṻwẅxẍtẗ"],
  ["\u0309", "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"],
  ["\u030a", "aåuůwẘyẙ"],
  ["\u030b", "oőuűуӳ"],
  ["\u030c", "cčdďeělľnňrřsštťzžaǎiǐoǒuǔüǚgǧkǩʒǯjǰhȟ"],
  ["\u030f", "aȁeȅiȉoȍrȑuȕѵѷ"],
  ["\u0311", "aȃeȇiȋoȏrȓuȗ"],
  ["\u0313", "αἀεἐηἠιἰοὀυὐωὠρῤ"],
  ["\u0314", "αἁεἑηἡιἱοὁυὑωὡρῥ"],
  ["\u031b", "oơuưóớòờỏởõỡọợúứùừủửũữụự"],
  ["\u0323", "bḅdḍhḥkḳlḷmṃnṇrṛsṣṡṩtṭvṿwẉzẓaạâậăặeẹêệiịoọôộơợuụưựyỵ"],
  ["\u0324", "uṳ"],
  ["\u0325", "aḁ"],
  ["\u0326", "sștț"],
  ["\u0327", "cçgģkķlļnņrŗsştţeȩćḉdḑĕḝhḩ"],
  ["\u0328", "aąeęiįuųoǫōǭ"],
  ["\u032d", "dḓeḙlḽnṋtṱuṷ"],
  ["\u032e", "hḫ"],
  ["\u0330", "eḛiḭuṵ"],
  ["\u0331", "bḇdḏkḵlḻnṉrṟtṯzẕhẖ"],
  ["\u0338", "←↚→↛↔↮⇐⇍⇔⇎⇒⇏∃∄∈∉∋∌∣∤∥∦∼≁≃≄≅≇≈≉=≠≡≢≍≭<≮>≯≤≰≥≱≲≴≳≵≶≸≷≹≺⊀≻⊁⊂⊄⊃⊅⊆⊈⊇⊉⊢⊬⊨⊭⊩⊮⊫⊯≼⋠≽⋡⊑⋢⊒⋣⊲⋪⊳⋫⊴⋬⊵⋭⫝\u2adc"],
  ["\u0342", "ἀἆἁἇἠἦἡἧἰἶἱἷὐὖὑὗὠὦὡὧαᾶ¨῁ηῆ᾿῏ιῖϊῗ῾῟υῦϋῧωῶ"],
  ["\u0653", "\u0627\u0622"],
  ["\u0654", "\u0627\u0623\u0648\u0624\u064a\u0626\u06d5\u06c0\u06c1\u06c2\u06d2\u06d3"],
  ["\u0655", "\u0627\u0625"],
  ["\u093c", "नऩरऱळऴक\u0958ख\u0959ग\u095aज\u095bड\u095cढ\u095dफ\u095eय\u095f"],
  ["\u09bc", "ড\u09dcঢ\u09ddয\u09df"],
  ["\u09be", "\u09c7\u09cb"],
  ["\u09d7", "\u09c7\u09cc"],
  ["\u0a3c", "ਲ\u0a33ਸ\u0a36ਖ\u0a59ਗ\u0a5aਜ\u0a5bਫ\u0a5e"],
  ["\u0b3c", "ଡ\u0b5cଢ\u0b5d"],
  ["\u0b3e", "\u0b47\u0b4b"],
  ["\u0b56", "\u0b47\u0b48"],
  ["\u0b57", "\u0b47\u0b4c"],
  ["\u0bbe", "\u0bc6\u0bca\u0bc7\u0bcb"],
  ["\u0bd7", "ஒஔ\u0bc6\u0bcc"],
  ["\u0c56", "\u0c46\u0c48"],
  ["\u0cc2", "\u0cc6\u0cca"],
  ["\u0cd5", "\u0cbf\u0cc0\u0cc6\u0cc7\u0cca\u0ccb"],
  ["\u0cd6", "\u0cc6\u0cc8"],
  ["\u0d3e", "\u0d46\u0d4a\u0d47\u0d4b"],
  ["\u0d57", "\u0d46\u0d4c"],
  ["\u0dca", "\u0dd9\u0dda\u0ddc\u0ddd"],
  ["\u0dcf", "\u0dd9\u0ddc"],
  ["\u0ddf", "\u0dd9\u0dde"],
  ["\u102e", "ဥဦ"],
  ["\u1b35", "ᬅᬆᬇᬈᬉᬊᬋᬌᬍᬎᬑᬒ"],
  ["\u3099", "かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼうゔゝゞカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブヘベホボウヴワヷヰヸヱヹヲヺヽヾ"],
  ["\u309a", "はぱひぴふぷへぺほぽハパヒピフプヘペホポ"],
]));

// Hangul syllables are composed by arithmetic, from a leading consonant, a vowel and perhaps a final consonant.
const FIRST_SYLLABLE = 0xac00;
const LAST_SYLLABLE = 0xd7a3;
const FIRST_LEAD = 0x1100;
const LAST_LEAD = 0x1112;
const FIRST_VOWEL = 0x1161;
const VOWELS = 21;
/** Final 0 is no consonant at all, so the first real one is U+11A8. */
const NO_FINAL = 0x11a7;
const FINALS = 28;

/** The single character for `base` followed by `next`, if there is one. */
export function compose(base: string, next: string): string | undefined {
  if (next >= "\u1161" && next <= "\u11c2") return composeHangul(base.charCodeAt(0), next.charCodeAt(0));
  const pairs = COMPOSITIONS.get(next);
  if (!pairs || !base) return undefined;
  const index = pairs.indexOf(base);
  return index % 2 === 0 ? pairs[index + 1] : undefined;
}

function composeHangul(base: number, next: number): string | undefined {
  if (base >= FIRST_LEAD && base <= LAST_LEAD && next < FIRST_VOWEL + VOWELS) {
    return String.fromCharCode(FIRST_SYLLABLE + ((base - FIRST_LEAD) * VOWELS + next - FIRST_VOWEL) * FINALS);
  }
  const lacksFinal = base >= FIRST_SYLLABLE && base <= LAST_SYLLABLE && (base - FIRST_SYLLABLE) % FINALS === 0;
  return lacksFinal && next > NO_FINAL ? String.fromCharCode(base + next - NO_FINAL) : undefined;
}

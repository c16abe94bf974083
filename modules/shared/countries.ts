// Where the radio may use which channels, after ESP-IDF 6.0's components/esp_wifi/regulatory/. The two countries that
// allow channel 14 get 13 here, since that channel takes only 802.11b.
import { frozen } from "./frozen";

const ELEVEN_CHANNELS = "AS BM CA DM DO FM GD GU HT MH MP NI PR PW US VI";
const THIRTEEN_CHANNELS =
  "AD AE AF AI AL AM AN AR AT AU AW AZ BA BB BD BE BF BG BH BL BN BO BR BS BT BY BZ CF CH CI CL CN CO CR CU CX CY CZ \
DE DK DZ EC EE EG ES ET EU FI FR GB GE GF GH GL GP GR GT GY HK HN HR HU ID IE IL IN IR IS IT JM JO JP KE KH KN KP KR \
KW KY KZ LB LC LI LK LS LT LU LV MA MC MD ME MF MK MN MO MQ MR MT MU MV MW MX MY NA NG NL NO NP NZ OM PA PE PF PG PH \
PK PL PM PT PY QA RE RO RS RU RW SA SE SG SI SK SN SR SV SY TC TD TG TH TN TR TT TW TZ UA UG UY UZ VC VE VN VU WF WS \
YE YT ZA ZW";

/** What people write in place of the code. */
const NICKNAMES = frozen([
  ["UK", "GB"],
  ["USA", "US"],
  ["США", "US"],
  ["RUS", "RU"],
  ["РУ", "RU"],
  ["РФ", "RU"],
] as const);

export function countryCodes(): string[] {
  return `${ELEVEN_CHANNELS} ${THIRTEEN_CHANNELS}`.split(" ");
}

/** The highest channel that the country allows, or undefined if this is not the code of one that the radio knows. */
export function channelsIn(code: string): number | undefined {
  if (code.length !== 2 || code.includes(" ")) return undefined;
  return ELEVEN_CHANNELS.includes(code) ? 11 : THIRTEEN_CHANNELS.includes(code) ? 13 : undefined;
}

/** The ISO 3166 code that somebody means by what they typed; "" for nothing, and undefined for an unknown country. */
export function readCountry(typed: string): string | undefined {
  const word = typed.trim().toUpperCase();
  const code = NICKNAMES.find(([nickname]) => nickname === word)?.[1] ?? word;
  return code === "" || channelsIn(code) ? code : undefined;
}

/** As typed, and as shown. */
export const GOOD_NAMES = [
  ["Я", "Я"],
  ["  Кот \u00a0 в\u3000мешке ", "Кот в мешке"],
  ["ЁжикЁжикЁжикЁжи🐺", "ЁжикЁжикЁжикЁжи🐺"],
  ["🐺".repeat(16), "🐺".repeat(16)],
  ["👩‍🚀", "👩‍🚀"],
  ["<img src=x>", "<img src=x>"],
  ["{[\"\\'", "{[\"\\'"],
];

export const BAD_NAMES = [
  "",
  "   ",
  "я".repeat(17),
  "🐺".repeat(17),
  "a\u0000b",
  "a\nb",
  "a\u0085b",
  "\u202eкот",
  "\u200b\u200d",
  "\u3164",
  "\u0301",
  "кот\ud83d",
  "\udc3aкот",
];

export const DUPLICATE_NAMES = [
  ["Кот", "кОТ"],
  ["Кот Боб", "КотБоб"],
  ["Ёжик", "ежик"],
  ["Е\u0308жик", "Ежик"],
  ["Майя", "МАИ\u0306Я"],
  ["José", "JOSE\u0301"],
  ["Кот", "К\u200bот"],
  ["Việt", "VIÊ\u0323T"],
  ["straße", "STRASSE"],
  // A name for each script that has decomposed forms, and its decomposed form.
  ...["한나", "がっぱ", "パンダ", "Ἀθηνᾶ", "Nguyễn", "أحمد", "\u095bोया", "சோழன்", "≠"].map((name) => [
    name,
    name.normalize("NFD"),
  ]),
];

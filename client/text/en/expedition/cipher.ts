// The scroll in English. The server ciphers a Russian word, and each has an English twin whose first letter has the
// same place on the wheel. So the shift, the clue and the near misses are the same in both languages.

/** Digits make up the 32 notches. */
export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ123456"];

/** A word and its twin, both shifted to begin with A. That is so under any shift, and does not give the answer away. */
const TWINS: Partial<Record<string, string>> = {
  AWFJHIW: "A1JY4KF",
  A6P6A6M: "A6KKNNM",
  AVFCXI: "ADS6YW",
  AW3N4W5N: "AR5TR2VD",
  AP24RP6: "APRR443",
  A5JDLMI: "A5665EC",
  AECELNR: "AHRBTHS",
  AWHIGUBV: "AWD3WHEE",
  AOVXNJW: "ABUXYQXWN",
  A5ODL1D: "ASQR5PB",
  A6VEJ2R: "AV5XFZ5",
  AGEAE15B: "A1OXEWHZ",
  A4AXAZP: "APX3Q4F",
  AO43FYW: "AOCAOUS",
  AUYIN6V: "ADWHIZG",
  AM3WC6C: "AF4A2Z5",
};

const shifted = (letter: number, by: number) => (letter + by + ALPHABET.length) % ALPHABET.length;

export function scroll(letters: number[]): number[] {
  const [first = 0] = letters;
  const twin = TWINS[letters.map((letter) => ALPHABET[shifted(letter, -first)]).join("")];
  // A replay may hold a word that the game no longer has.
  return twin ? [...twin].map((letter) => shifted(ALPHABET.indexOf(letter), first)) : letters;
}

// Which English words a Bengali spelling may stand for: পাইথন for python, ফাংশন for function.
// The glossary cannot list every term, or every way to spell one.

// Bengali letters, and a pattern for the English spellings of their sound. A letter that is not
// here (ত, দ, ড়…) is not used for English, so a word that has one is no loanword.
const CONSONANTS: Record<string, string> = {
  ক্স: "x|[ck]+s|cc|xc",
  ক্ট: "[ck]+t",
  ক: "[ck]+|ch|q|que",
  গ: "g+|gh|gu",
  ঙ্ক: "n[ck]",
  ঙ্গ: "ng",
  ঙ: "ng?",
  "ং": "n[gc]?",
  চ: "t?ch|t",
  ঞ্চ: "n(?:ch|t)",
  ঞ্জ: "n[gj]",
  জ: "[jgzs]+|dg",
  ট: "t+|ed",
  ড: "d+",
  থ: "th",
  ন: "n+|kn|gn",
  ণ: "n+",
  প: "p+",
  ফ: "f+|ph|gh",
  ব: "b+",
  ভ: "v",
  ম: "m+n?",
  র: "r+|wr",
  ল: "l+",
  শ: "sh|ch|(?:s+|c|c?t)i?",
  ষ: "sh?",
  স: "s+|s?c|ssi|ps",
  হ: "w?h",
};
const VOWELS: Record<string, string> = {
  "্যা": "a",
  "্য": "a|u?",
  অ্যা: "a",
  এ্যা: "a",
  "াই": "[iy]e?|igh|[aeu]i",
  আই: "i|ei|ai",
  "াউ": "ou|ow|au",
  আউ: "ou",
  "িউ": "u|ew|eu|ue|iew",
  ইউ: "u|eu|you",
  "েই": "a[iy]?|e[iy]?|aye|eigh",
  ওয়া: "w[aeio]|o",
  ওয়ে: "w(?:[ae][iy]?|eigh)",
  উই: "w[ie]+",
  য়া: "[iy]?[aeou]?",
  য়ে: "[iy]?[ae]?",
  য়ো: "[iy]?o",
  য়: "[iy]?[aeou]?",
  "া": "[aeiou]|ou|ea",
  আ: "[aeu]",
  "ি": "[iye]|e[eay]|ie|a",
  "ী": "[iye]|e[eay]|ie",
  ই: "[iye]|e[ea]",
  "ু": "[uo]|o[ou]|ew|ue",
  "ূ": "[uo]|o[ou]",
  উ: "[uw]|oo",
  "ে": "[aei]|a[iy]|e[ai]",
  এ: "[ae]|ai",
  "ো": "[ou]|o[aouw]",
  ও: "[ow]",
  অ: "[ou]|a[uw]?",
  "্": "e?",
};
const SOUNDS = { ...CONSONANTS, ...VOWELS };
const longestFirst = (a: string, b: string) => b.length - a.length;
const LETTER = new RegExp(`${Object.keys(SOUNDS).sort(longestFirst).join("|")}|.`, "g");
// After a bare consonant comes its own vowel, or none. At the end, only a silent e.
const UNWRITTEN = "(?:[aeiou]|a[uw]|i?ou?|ia)?";

const ALPHABET = // A to Z
  "এ বি সি ডি ই এফ জি এইচ আই জে কে এল এম এন ও পি কিউ আর এস টি ইউ ভি ডব্লিউ এক্স ওয়াই জেড".split(" ");
const LETTER_NAME = new RegExp(`${[...ALPHABET].sort(longestFirst).join("|")}|.`, "g");

/** Patterns for the English words that `word` may spell; none if it is no loanword. */
export function englishPatterns(word: string): RegExp[] {
  const withoutIng = word.replace(/িং$/, "");
  return [bySound(word), bySound(withoutIng), byLetter(word)].filter((found) => found !== null);
}

/** সিএসভি is csv. */
function byLetter(word: string): RegExp | null {
  const places = (word.match(LETTER_NAME) ?? []).map((name) => ALPHABET.indexOf(name));
  if (places.length < 2 || places.includes(-1)) return null;
  return new RegExp(`^${places.map((place) => "abcdefghijklmnopqrstuvwxyz"[place]).join("")}$`);
}

function bySound(word: string): RegExp | null {
  const letters: string[] = word.match(LETTER) ?? [];
  if (letters.length < 3 || !letters.every((letter) => letter in SOUNDS)) return null;
  const parts = letters.map((letter, index) => {
    const bare = letter in CONSONANTS && (letters[index + 1] ?? "") in CONSONANTS;
    return `(?:${SOUNDS[letter]})${bare ? UNWRITTEN : ""}`;
  });
  return new RegExp(`^${parts.join("")}(?:u?e)?$`);
}

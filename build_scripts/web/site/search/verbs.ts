// The forms of common verbs: বাছব, বাছুন and বেছে are all বাছা.
//
// They are made from a list, because stripping a verb's endings would mangle nouns: হিসাব, নতুন.

// The verbal nouns of each conjugation.
const CLOSED = `আঁকা আনা আসা ওঠা করা কাটা কমা খোঁজা ডাকা খোলা গোনা ঘোরা চলা চাপা চেনা ছাড়া জানা টানা তোলা থাকা
  থামা দেখা ধরা নামা পড়া পারা ফেরা ফেলা বলা বসা বাছা বাড়া বোঝা ভাঙা ভাবা মাপা মেলা মোছা রাখা লাগা লেখা শেখা সরা`;
const CAUSATIVE = `আটকানো এড়ানো কমানো কাটানো চালানো ছড়ানো ছাপানো জানানো ঠকানো থামানো দেখানো নামানো পাঠানো
  পাল্টানো পৌঁছানো ফেরানো বদলানো বসানো বাড়ানো বানানো বোঝানো মেলানো মেশানো লাগানো লুকানো শেখানো সরানো সাজানো
  সামলানো সারানো হারানো`;
const IRREGULAR = [
  "দেওয়া দেয়া দেব দেবো দিব দিবো দেবে দেবেন দিবে দিই দেয় দিতে দিলে দিচ্ছে দিয়েছে দিলাম",
  "নেওয়া নেয়া নেব নেবো নিব নিবো নেবে নেবেন নিবে নিই নিন নেয় নিতে নিলে নিচ্ছে নিয়েছে নিলাম",
  "পাওয়া পাব পাবো পাবে পাবেন পাই পায় পেতে পেলে পাচ্ছি পাচ্ছে পেয়েছি পেলাম",
  "যাওয়া যাব যাবো যাবে যাবেন যাই যায় যেতে গেলে যাচ্ছে গেছে গেল গিয়ে",
  "হওয়া হয় হবে হলে হলো হল হতে হচ্ছে হয়ে হয়েছে হয়নি হতো",
];

const FUTURE = "ব বো বে বেন লে ল লো লাম লেন তে ত তো";
const PERFECT = "ে েছি েছে েছেন েছিল েছিলাম";
// The root's vowel rises before most endings: লেখে but লিখব, বাছে but বেছে.
const RAISED: Record<string, string> = { "ে": "ি", "ো": "ু", ও: "উ" };
const RAISED_IN_PERFECT: Record<string, string> = { ...RAISED, "া": "ে", আ: "এ" };

const list = (words: string) => words.split(/\s+/);
const conjugate = (root: string, endings: string) => list(endings).map((end) => root + end);
const raise = (root: string, vowels: Record<string, string>) =>
  root.replace(/[াআেোও]/, (vowel) => vowels[vowel] ?? vowel);

function closedForms(verb: string): string[] {
  const root = verb.slice(0, -1);
  return [
    ...conjugate(root, "া ে েন াই ার েনি"),
    ...conjugate(raise(root, RAISED), `ি ুন ছি ছে ছেন ${FUTURE}`),
    ...conjugate(raise(root, RAISED_IN_PERFECT), PERFECT),
  ];
}

function causativeForms(verb: string): string[] {
  const root = verb.slice(0, -"ানো".length);
  return [
    ...conjugate(`${root}া`, `নো নোর ই য় ন চ্ছি চ্ছে চ্ছেন য়নি ${FUTURE}`),
    ...conjugate(`${raise(root, RAISED)}িয়`, PERFECT),
  ];
}

const VERBS = new Map<string, string[]>();
for (const forms of [
  ...list(CLOSED).map(closedForms),
  ...list(CAUSATIVE).map(causativeForms),
  ...IRREGULAR.map(list),
]) {
  for (const form of forms) VERBS.set(form, [...verbOf(form), ...forms.slice(0, 1)]);
}

/** The verbal nouns that `word` is a form of, if any. */
export function verbOf(word: string): string[] {
  return VERBS.get(word) ?? [];
}

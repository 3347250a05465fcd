// Words that shape a question but say little about its subject. A verb stands as its verbal noun.

import { stems } from "./stems";
import { texts } from "./words";

const FILLERS = new Set(
  texts(`কী কি কেন কীভাবে কিভাবে কখন কোন কোনটা কোনটি কোনো কোথায় কত কতটা কাকে কেমন কেমনে কে কার বলা বলতে মানে
    হওয়া করা যাওয়া আসা পারা আছে আর এবং বা ও না নাকি কিনা যে এই এটা এটি সেটা একটি একটা এক জন্য দিয়ে থেকে বনাম আমার আমি
    আমরা আমাদের আপনার তার চাই উচিত আসলে জিনিস ব্যাপার নিয়ে সম্পর্কে সাথে সঙ্গে মধ্যে কিছু একটু খুব তো যদি তাহলে বোঝায়
    a about an and any are as at be between by can could did do does for from get has have how i if
    in into is it its me my of on or please should than that the there this to versus vs was we
    what when where which who why will with would you your
    ki keno kivabe kibhabe kokhon kon konta kothay koto mane kake bole kore korbo hoy hobe er te`),
);
const VAGUE = new Set(
  texts(`উদাহরণ ব্যাখ্যা সংজ্ঞা সহজ ভাষা বোঝা বের ব্যবহার লাগা দরকার কাজ দেওয়া নেওয়া পাওয়া থাকা দেখা দেখানো পার্থক্য তফাত
    কোড পাইথন code python example explain explanation definition define meaning tutorial use need work
    difference find make take give know tell want learn`),
);

/** It only makes a question of the query, and need not stand in the answer. */
export const isFiller = (word: string): boolean => stems(word).some((stem) => FILLERS.has(stem));

/** A reader adds it to any subject. */
export const isVague = (word: string): boolean => stems(word).some((stem) => VAGUE.has(stem));

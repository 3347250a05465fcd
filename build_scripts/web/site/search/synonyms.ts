// Everyday words that a learner may use for one another, in English and in Bengali.
// A course's own terms belong in its glossary. A verb stands as its verbal noun.

const USING_THE_SITE = `
help, faq, সাহায্য, সহায়তা, হেল্প
upload, attach, import file, file দেওয়া, ফাইল দেওয়া, file দিন, ফাইল দিন, আপলোড
load, লোড, নামা
start, launch, চালু
page, পাতা, পৃষ্ঠা, পেজ
support, compatible, চলা
library, import
download, নামানো, নামা, ডাউনলোড
run, execute, চালানো, চলা, রান
work, চলা, কাজ করা
not working, does not work, doesn't work, won't run, not running, না চললে, চলছে না, চলে না, কাজ করছে না, কাজ করে না, রান হচ্ছে না, trouble, troubleshooting
stop, cancel, interrupt, kill, terminate, থামানো, থামা, বন্ধ
stuck, hang, freeze, আটকানো, থেমে, হ্যাং
edit, change, modify, বদলানো, পাল্টানো, পরিবর্তন, বদল, এডিট
reset, restore, undo, revert, ফেরানো, রিসেট
original, মূল, আগের
save, store, keep, জমা, সংরক্ষণ, সেভ
delete, erase, clear, মোছা, ডিলিট
lose, lost, হারানো
remove, drop, skip, omit, বাদ, সরানো
send, share, পাঠানো
copy, কপি
paste, পেস্ট
print, ছাপা, ছাপানো, প্রিন্ট
open, খোলা
install, installation, setup, ইনস্টল, ইন্সটল
publish, deploy, host, প্রকাশ, পাবলিশ
internet, net, network, wifi, online, ইন্টারনেট, নেট
offline, without internet, no internet, internet ছাড়া, ইন্টারনেট ছাড়া, নেট ছাড়া, অফলাইন
phone, mobile, android, iphone, smartphone, ফোন, মোবাইল
computer, laptop, desktop, pc, local, কম্পিউটার, ল্যাপটপ, পিসি
device, যন্ত্র, ডিভাইস
browser, ব্রাউজার
site, website, সাইট, ওয়েবসাইট
server, সার্ভার
account, login, log in, sign up, signup, sign in, register, registration, অ্যাকাউন্ট, একাউন্ট, লগইন, রেজিস্ট্রেশন
privacy, private, secure, safe, গোপনীয়তা, গোপন, নিরাপদ, নিরাপত্তা, প্রাইভেসি
progress, অগ্রগতি
button, বোতাম, বাটন
press, click, tap, চাপা, ক্লিক
memory, ram, মেমরি, মেমোরি
file, ফাইল
folder, directory, ফোল্ডার
excel, xlsx, xls, spreadsheet, এক্সেল
row, সারি, রো
column, কলাম
table, টেবিল, ছক, সারণি
line, লাইন, রেখা
separator, delimiter, separated, বিভাজক
comma, কমা
decimal, দশমিক
missing, empty, blank, nan, na, null, ফাঁকা, খালি
format, type, kind, ধরন, রকম, ফরম্যাট
code, program, script, কোড, প্রোগ্রাম
block, cell, ব্লক
library, package, module, লাইব্রেরি, প্যাকেজ
sklearn, scikit-learn, scikit
np, numpy
pd, pandas
plt, matplotlib
version, সংস্করণ, ভার্সন
licence, license, লাইসেন্স
warning, warn, caution, সাবধান, সতর্ক, সতর্কবার্তা
ai, chatgpt, gpt, llm, copilot, gemini, claude, এআই, চ্যাটজিপিটি, কৃত্রিম বুদ্ধিমত্তা
english, ইংরেজি
bengali, bangla, বাংলা`;

const STUDYING = `
course, কোর্স
lesson, chapter, পাঠ, অধ্যায়, লেসন
syllabus, curriculum, contents, outline, topic, সিলেবাস, সূচি, সূচিপত্র, টপিক, কী শিখবেন
prerequisite, requirement, background, audience, beginner, পূর্বশর্ত, কাদের জন্য, জানা লাগবে, জানতে হবে, জানা দরকার
learn, study, শেখা
read, পড়া
write, implement, implementation, লেখা
author, writer, teacher, লেখক, শিক্ষক
exercise, practice, homework, task, অনুশীলন, অনুশীলনী, প্র্যাকটিস
quiz, question, mcq, প্রশ্ন, কুইজ
answer, উত্তর
solution, solve, সমাধান
hint, clue, ইঙ্গিত, হিন্ট
summary, recap, review, revision, takeaway, সারাংশ, সারসংক্ষেপ, সারকথা, যা শিখলেন
glossary, dictionary, terminology, vocabulary, শব্দকোষ, পরিভাষা, অভিধান
introduction, intro, ভূমিকা, পরিচিতি
start, begin, initial, initialization, initialize, init, শুরু
end, final, last, শেষ
example, উদাহরণ
formula, equation, theorem, law, rule, সূত্র, সমীকরণ, উপপাদ্য, ফর্মুলা
rule, নিয়ম
proof, prove, derive, derivation, প্রমাণ
method, way, approach, technique, algorithm, পদ্ধতি, উপায়, কৌশল, অ্যালগরিদম
step, stage, ধাপ, স্টেপ
iteration, round, পালা
condition, property, শর্ত, ধর্ম
goal, aim, purpose, objective, লক্ষ্য, উদ্দেশ্য
application, use case, প্রয়োগ, কাজে লাগে
use, usage, ব্যবহার
reason, cause, কারণ
result, output, outcome, ফল, ফলাফল, রেজাল্ট, আউটপুট
interpret, interpretation, understand, বোঝা, ব্যাখ্যা
choose, choice, select, pick, tune, decide, determine, বাছা, বাছাই, নির্বাচন, নির্ধারণ, সিলেক্ট
compare, comparison, তুলনা
difference, differ, different, তফাত, পার্থক্য, ফারাক, ব্যবধান
different, separate, আলাদা, ভিন্ন, পৃথক
relation, relationship, connection, সম্পর্ক
check, verify, validate, evaluate, evaluation, judge, assess, যাচাই, পরীক্ষা, বিচার, মূল্যায়ন, চেক
mistake, error, bug, wrong, incorrect, ভুল, ত্রুটি, এরর, বাগ
problem, issue, trouble, সমস্যা, ঝামেলা, অসুবিধা
limitation, drawback, disadvantage, weakness, pitfall, trap, fail, failure, limits, সীমাবদ্ধতা, অসুবিধা, দুর্বলতা, ফাঁদ, ব্যর্থ
advantage, benefit, সুবিধা, লাভ
fail, break, does not work, কাজ করে না, খাটে না, ব্যর্থ, ঠকানো
fix, correct, correction, remedy, ঠিক করা, সারানো, প্রতিকার, সংশোধন
detect, detection, identify, find, ধরা, খোঁজা, শনাক্ত
create, make, build, generate, বানানো, তৈরি, জেনারেট
calculate, calculation, compute, হিসাব, গণনা, হিসেব, নির্ণয়
by hand, manual, manually, হাতে, হাতে কলমে
from scratch, own, custom, নিজের, নিজে, নিজস্ব
measure, metric, মাপা, মাপ, পরিমাপ
assume, assumption, ধরে নেওয়া
guess, অনুমান, আন্দাজ
draw, plot, আঁকা
picture, image, figure, graph, plot, chart, visualization, ছবি, চিত্র, গ্রাফ, লেখচিত্র, প্লট
common, usual, ordinary, সাধারণ, চেনা, প্রচলিত
best, optimal, optimum, সেরা, সবচেয়ে ভালো, সর্বোত্তম
good, better, ভালো, ভাল
bad, worse, poor, খারাপ, বাজে
real, true, actual, আসল, সত্যিকারের, বাস্তব, প্রকৃত
new, নতুন
same, equal, identical, একই, সমান
duplicate, repeat, repeated, ties, বারবার, পুনরাবৃত্তি
fast, quick, speed, দ্রুত
slow, ধীর, স্লো
without, ছাড়া
source, origin, উৎস
hidden, লুকানো, সুপ্ত
know, knowledge, জানা, চেনা
see, view, show, display, দেখা, দেখানো
before, previous, আগে
after, next, পরে
inside, within, ভেতরে, ভিতরে
outside, বাইরে
above, ওপরে, উপরে
below, under, নিচে, নীচে
match, agree, মেলা, মেলানো, মিল
depend, নির্ভর
memorize, মুখস্থ
trust, ভরসা, বিশ্বাস
important, জরুরি, গুরুত্বপূর্ণ
simple, easy, সহজ, সরল
complex, complicated, hard, জটিল, কঠিন
name, নাম
text, লেখা, টেক্সট
title, header, heading, শিরোনাম, হেডার
list, dropdown, menu, তালিকা, লিস্ট
update, নতুন করে, হালনাগাদ, আপডেট`;

const QUANTITIES = `
number, count, how many, সংখ্যা, কয়টি, কয়টা, কতটি, কতগুলো, কতগুলা, কত
count, frequency, গোনা, গুনতি, গণসংখ্যা
value, মান, ভ্যালু
point, observation, বিন্দু, পয়েন্ট
data, dataset, ডেটা, ডেটাসেট, ডাটাসেট, তথ্য
group, class, cluster, category, দল, গ্রুপ, শ্রেণি, গুচ্ছ
size, আকার, সাইজ
shape, আকৃতি
width, wide, broad, প্রস্থ, চওড়া
narrow, thin, সরু, চিকন
height, tall, উচ্চতা, উঁচু
length, long, দৈর্ঘ্য, লম্বা
area, ক্ষেত্রফল, এরিয়া
integral, integrate, integration, সমাকলন, যোগজীকরণ
derivative, differentiation, অন্তরক, অন্তরীকরণ
curve, রেখা, বক্ররেখা, কার্ভ
peak, চূড়া, শীর্ষ, পিক
spike, কাঁটা
bump, ঢিবি
bell, ঘণ্টি
ellipse, contour, উপবৃত্ত
circle, বৃত্ত
centre, center, কেন্দ্র
axis, অক্ষ
diagonal, কর্ণ
distance, দূরত্ব
euclidean, euclid, ইউক্লিডীয়
near, neighbour, neighbor, কাছে, প্রতিবেশী
edge, border, boundary, সীমানা, কিনারা, প্রান্ত
limit, bound, সীমা, লিমিট
maximum, max, largest, সর্বোচ্চ, সবচেয়ে বড়, সবচেয়ে বেশি
minimum, min, at least, smallest, সর্বনিম্ন, অন্তত, ন্যূনতম, কমপক্ষে
range, interval, পরিসর, বিস্তার
big, large, বড়
small, tiny, ছোট, ক্ষুদ্র
more, greater, higher, high, বেশি, অধিক
less, few, fewer, lower, low, কম, অল্প
many, multiple, several, অনেক, বহু, একাধিক, কয়েকটি
two, দুই, দুটি, দুটো, দুইটা, দুইটি, দুটা
three, তিন, তিনটি
increase, grow, বাড়া, বাড়ানো, বৃদ্ধি
decrease, reduce, reduction, কমা, কমানো, হ্রাস
zero, 0, শূন্য, জিরো
one, 1
negative, minus, ঋণাত্মক, নেগেটিভ, মাইনাস, শূন্যের নিচে
positive, ধনাত্মক, পজিটিভ
infinity, infinite, inf, অসীম
left, বাঁ, বাম, বাঁয়ে, বামে
right, ডান, ডানে
add, sum, total, যোগ, যোগফল, সমষ্টি, মোট
subtract, বিয়োগ
multiply, product, গুণ, গুণফল
factor, multiplier, গুণক
divide, division, split, ভাগ
square, squared, বর্গ
square root, sqrt, বর্গমূল
average, mean, গড়
percent, percentage, শতাংশ, শতকরা
unit, একক, ইউনিট
convert, conversion, transform, transformation, রূপান্তর, বদলানো
round, rounding, গোল করা, রাউন্ড
scale, scaling, normalize, standardize, স্কেল
spread, dispersion, ছড়ানো
smooth, মসৃণ
rough, jagged, wiggly, bumpy, খসখসে, এবড়োখেবড়ো
symmetric, প্রতিসম
skew, skewed, লম্বা লেজ
linear, সরলরৈখিক, রৈখিক
random, shuffle, এলোমেলো, দৈব, র‍্যান্ডম
sort, order, সাজানো, ক্রম
pair, জোড়া
mirror, reflect, আয়না
shift, move, সরানো
replacement, ফেরত, প্রতিস্থাপন
converge, convergence, থিতু, থামানো
uncertainty, uncertain, অনিশ্চয়তা, অনিশ্চিত
accurate, accuracy, precise, reliable, নির্ভুল, নির্ভরযোগ্য, পাকা
chance, probability, সম্ভাবনা
unusual, abnormal, anomaly, অস্বাভাবিক
alarm, alert, signal, সংকেত
false positive, false alarm, ভুল সংকেত
penalty, penalize, জরিমানা
score, mark, নম্বর, স্কোর
time, সময়
hour, ঘণ্টা
minute, মিনিট
day, দিন
order, অর্ডার
delivery, ডেলিভারি
shop, store, দোকান
price, cost, দাম, খরচ
age, বয়স
flower, ফুল
cancer, tumor, tumour, ক্যানসার, ক্যান্সার, টিউমার
mu, μ, মিউ
sigma, σ, সিগমা
pi, π, পাই
chi, χ
integer, int, whole number, পূর্ণসংখ্যা
fraction, ভগ্নাংশ
constant, ধ্রুবক
ratio, proportion, অনুপাত
rate, হার
half, অর্ধেক
math, maths, mathematics, গণিত, অঙ্ক
statistics, পরিসংখ্যান
log, logarithm, লগ, লগারিদম
exponent, power, ঘাত, সূচক
function, ফাংশন, অপেক্ষক
variable, চলক, চলরাশি
inverse, reciprocal, বিপরীত, উল্টো
determinant, নির্ণায়ক
slope, gradient, ঢাল
direction, দিক
angle, কোণ
rotate, rotation, ঘোরা, ঘোরানো
continuous, অবিচ্ছিন্ন
discrete, বিচ্ছিন্ন
uniform, সুষম
conditional, শর্তাধীন, শর্তসাপেক্ষ
joint, যৌথ
event, ঘটনা
coefficient, সহগ
approximate, approximation, আসন্ন, কাছাকাছি, মোটামুটি
predict, prediction, forecast, পূর্বাভাস, ভবিষ্যদ্বাণী
train, training, প্রশিক্ষণ, শেখানো
classify, classification, শ্রেণিবিভাগ, শ্রেণিকরণ
loss, cost, ক্ষতি
effect, influence, impact, প্রভাব
sensitive, সংবেদনশীল
robust, stable, স্থিতিশীল, মজবুত
significant, significance, তাৎপর্য, তাৎপর্যপূর্ণ
rare, বিরল
leak, spill, চুইয়ে, উপচে
collapse, shrink, চুপসে, সংকুচিত
flat, চ্যাপ্টা, সমতল
first, প্রথম
second, দ্বিতীয়
middle, মাঝখান, মাঝের
machine learning, ml, মেশিন লার্নিং`;

/** Each group names one thing. A word with two senses is in two groups. */
export const SYNONYMS: string[][] = [USING_THE_SITE, STUDYING, QUANTITIES]
  .flatMap((groups) => groups.trim().split("\n"))
  .map((group) => group.split(", "));

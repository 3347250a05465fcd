"""Every string that this plugin shows to a reader. `#` stands for a number."""

INTERFACE = {
    # Material's keys, where its Bengali is missing, misspelt or too familiar.
    "action.edit": "এই পাতা সম্পাদনা করুন",
    "action.skip": "মূল লেখায় যান",
    "action.view": "এই পাতার উৎস দেখুন",
    "announce.dismiss": "আর দেখাবেন না",
    "blog.authors": "লেখক",
    "clipboard.copied": "কপি হয়েছে",
    "clipboard.copy": "কপি করুন",
    "footer": "আগের ও পরের পাতা",
    "footer.next": "পরের পাতা",
    "footer.previous": "আগের পাতা",
    "header": "সাইটের শীর্ষভাগ",
    "nav": "পাঠের তালিকা",
    "search": "খুঁজুন",
    "select.language": "ভাষা বেছে নিন",
    "select.version": "সংস্করণ বেছে নিন",
    "toc": "এই পাতায়",
    "top": "উপরে ফিরে যান",
    # This plugin's own.
    "footnote.back": "লেখায় ফিরে যান",
    "missing.home": "প্রথম পাতায় যান",
    "missing.text": "ঠিকানায় হয়তো ভুল আছে, অথবা পাতাটি সরানো হয়েছে।",
    "missing.title": "পাতাটি পাওয়া যায়নি",
    "palette.dark": "গাঢ় রঙে দেখুন",
    "palette.light": "হালকা রঙে দেখুন",
    "palette.system": "যন্ত্রের সেটিং অনুযায়ী রং রাখুন",
    "permalink": "এই অংশের লিংক",
    "search.close": "বন্ধ করুন",
    "search.failed": "খোঁজার ফাইল নামানো যায়নি। ইন্টারনেট সংযোগ দেখে আবার খুঁজুন।",
    "search.hint": "বাংলায় বা ইংরেজিতে লিখুন।",
    "search.loading": "খোঁজা হচ্ছে…",
    "search.more": "আরও দেখুন",
    "search.placeholder": "কী খুঁজছেন?",
    "search.stale": "সাইটটি বদলেছে। খুঁজতে হলে পাতাটি রিলোড করুন।",
    "search.unavailable": "সাইটে এখন খোঁজা যাচ্ছে না। একটু পরে আবার খুঁজুন।",
    "search.unstarted": "খোঁজা চালু হয়নি। পাতাটি রিলোড করুন।",
}

# These travel in the search index, so that no page carries them.
SEARCH_OUTCOMES = {
    "found": "#টি অংশে পাওয়া গেছে",
    "mixed": "#টি অংশে পাওয়া গেছে। সব শব্দ মিলেছে #টিতে।",
    "partial": "সব শব্দ একসঙ্গে কোথাও নেই। কিছু শব্দ মিলেছে #টি অংশে।",
    "none": "কিছু পাওয়া যায়নি। অন্য শব্দে বা বানানে খুঁজে দেখুন।",
}

ADMONITIONS = {
    "abstract": "সারকথা",
    "attention": "খেয়াল করুন",
    "bug": "ত্রুটি",
    "caution": "সাবধান",
    "danger": "বিপদ",
    "error": "ভুল",
    "example": "উদাহরণ",
    "failure": "যা কাজ করে না",
    "hint": "ইঙ্গিত",
    "important": "জরুরি",
    "info": "তথ্য",
    "note": "মনে রাখুন",
    "question": "প্রশ্ন",
    "quote": "উদ্ধৃতি",
    "success": "যা কাজ করে",
    "summary": "সারকথা",
    "tip": "পরামর্শ",
    "warning": "সাবধান",
}

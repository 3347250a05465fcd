// What every page loads. The search engine and its index wait until search is opened.

import { mountDrawer } from "./drawer.ts";
import { dropLetterShortcuts, makeScrollersFocusable } from "./keyboard.ts";
import { mountSearch } from "./search/dialog.ts";

/** Material emits this for the first page and after each instant navigation. */
declare const document$: { subscribe(listener: () => void): void };

mountSearch();
mountDrawer();
dropLetterShortcuts();
document$.subscribe(makeScrollersFocusable);

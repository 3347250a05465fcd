// What every page loads. The search engine and its index wait until search is opened.

import { mountDrawer } from "./drawer";
import { guardScrollNotes } from "./history";
import { dropLetterShortcuts, makeScrollersFocusable } from "./keyboard";
import { mountSearch } from "./search/dialog";

/** Material emits this for the first page and after each instant navigation. */
declare const document$: { subscribe(listener: () => void): void };

mountSearch();
mountDrawer();
dropLetterShortcuts();
document$.subscribe(guardScrollNotes());
document$.subscribe(makeScrollersFocusable);

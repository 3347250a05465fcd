// Brings a page's blocks to life, on the first load and after each instant navigation.

import { findAll } from "../dom";
import type { PageSpec } from "../wire";
import { Block } from "./block/block";
import { mountNotebook } from "./export";
import { noting } from "./mishaps";
import { keepLesson } from "./offline";
import { refreshStored } from "./python/downloads";
import { registerServiceWorker } from "./python/mailbox";
import { openSandbox } from "./python/sandbox";
import { Session } from "./python/session";
import { mountQuestions } from "./questions";
import { pageSpecOf } from "./spec";
import { mountStoragePanel } from "./storage-panel";
import { speak } from "./words";

/** Material's, where the theme is Material. */
declare const document$: { subscribe(listener: () => void): void } | undefined;

let mounted: HTMLElement | null = null;
let visit = new AbortController();
let session: Session | undefined;

function mount(): void {
  const footer = document.querySelector<HTMLElement>("[data-pathshala]");
  if (footer === mounted) return;
  mounted = footer;
  visit.abort();
  visit = new AbortController();
  if (!footer) return;
  const page = pageSpecOf(footer);
  session ??= new Session(page);
  // After an instant navigation to a redeployed page, only a reload drops the old script.
  if (import.meta.url.includes(page.script) && session.serves(page)) {
    mountLesson(footer, page, session);
  } else location.reload();
}

function mountLesson(footer: HTMLElement, page: PageSpec, session: Session): void {
  speak(page.words);
  registerServiceWorker(page.authoring).then((controlled) => {
    // If this fails, Run tries again.
    if (controlled && blocks.length) openSandbox().catch(noting("opening the sandbox"));
  });
  const showCosts = () => {
    for (const block of blocks) block.showCost();
  };
  let kept = false;
  const onRunEnd = (ran: boolean) => {
    showCosts();
    if (ran && !kept) keepLesson(page);
    kept ||= ran;
  };
  const roots = findAll(document, "[data-block]");
  const blocks = roots.map(
    (root) => new Block(root, { page, session, left: visit.signal, onRunEnd }),
  );
  mountQuestions();
  mountNotebook(footer, page, blocks);
  for (const panel of findAll<HTMLDetailsElement>(document, ".ps-storage")) {
    mountStoragePanel(panel, showCosts);
  }
  refreshStored().then(() => {
    showCosts();
    if (blocks.length) session.warmUp();
  });
}

/** Safari 16.4 is the first with DecompressionStream. */
function isSupported(): boolean {
  if (typeof WebAssembly !== "object" || !("Tag" in WebAssembly)) return false;
  const [, chrome] = navigator.userAgent.match(/Chrome\/(\d+)/) ?? [];
  const [, firefox] = navigator.userAgent.match(/Firefox\/(\d+)/) ?? [];
  const tooOld = Number(chrome) < 112 || Number(firefox) < 114;
  return !tooOld && typeof DecompressionStream === "function";
}

if (isSupported()) {
  addEventListener("error", ({ message }) => noting("uncaught")(message));
  addEventListener("unhandledrejection", ({ reason }) => noting("uncaught")(reason));
  mount();
  if (typeof document$ === "object") document$.subscribe(mount);
  document.documentElement.dataset.python = "ready";
} else {
  document.documentElement.dataset.python = "unsupported";
}

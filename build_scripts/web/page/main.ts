// Brings a page's blocks to life, on the first load and after each instant navigation.

import { findAll } from "../dom";
import type { PageSpec } from "../wire";
import { Block } from "./block/block";
import { mountNotebook } from "./export";
import { explainDownloadsInApps } from "./in-app";
import { noting } from "./mishaps";
import { followNavigation } from "./navigation";
import { refreshStored } from "./network/shelf";
import { keepLesson } from "./offline/lessons";
import { mountStoragePanel } from "./offline/panel";
import { mountMarks } from "./progress/marks";
import { mountOverview } from "./progress/overview";
import { followReading, mountContinue } from "./progress/place";
import { registerServiceWorker, servesSavedCopies } from "./python/mailbox";
import { openSandbox } from "./python/sandbox";
import { Session } from "./python/session";
import { mountQuestions } from "./questions";
import { Pad } from "./scratch/pad";
import { pageSpecOf } from "./spec";
import { openStore } from "./store";
import { speak } from "./words";

let mounted: Element | null = null;
let mountedPath: string | undefined;
let visit = new AbortController();
let session: Session | undefined;

function mount(): void {
  const footer = document.querySelector<HTMLElement>("[data-pathshala]");
  // On a first visit nothing is kept until a run, so that opening a lesson stays light.
  if (location.pathname !== mountedPath && servesSavedCopies()) keepLesson();
  mountedPath = location.pathname;
  const content = document.querySelector("[data-md-component=content]") ?? footer;
  if (content === mounted) return;
  mounted = content;
  visit.abort();
  visit = new AbortController();
  mountMarks(visit.signal);
  if (footer) mountFooter(footer);
  followReading(visit.signal);
}

function mountFooter(footer: HTMLElement): void {
  const page = pageSpecOf(footer);
  if (!session) explainDownloadsInApps();
  session ??= new Session(page);
  // After an instant navigation to a redeployed page, only a reload drops the old script.
  if (import.meta.url.includes(page.script) && session.serves(page)) {
    mountLesson(footer, page, session);
  } else location.reload();
}

function mountLesson(footer: HTMLElement, page: PageSpec, session: Session): void {
  speak(page.words);
  const hasBlocks = document.querySelector("[data-block]") !== null;
  registerServiceWorker(page.authoring).then((controlled) => {
    // If this fails, Run tries again.
    if (controlled && hasBlocks) openSandbox().catch(noting("opening the sandbox"));
  });
  const showCosts = () => {
    for (const block of blocks) block.showCost();
  };
  let kept = false;
  const onRunEnd = (ran: boolean) => {
    showCosts();
    if (!ran || kept || !servesSavedCopies()) return;
    keepLesson(page);
    kept = true;
  };
  const blocks: Block[] = [];
  const lesson = { page, session, blocks, left: visit.signal, onRunEnd };
  for (const root of findAll(document, "[data-block]")) {
    if (root.matches("[data-pad]")) new Pad(root, lesson);
    else blocks.push(new Block(root, lesson));
  }
  for (const panel of findAll(document, ".ps-progress")) mountOverview(panel, visit.signal);
  for (const box of findAll(document, ".ps-continue")) mountContinue(box, visit.signal);
  mountQuestions(visit.signal);
  mountNotebook(footer, page, blocks);
  for (const panel of findAll<HTMLDetailsElement>(document, ".ps-storage")) {
    mountStoragePanel(panel, showCosts, visit.signal);
  }
  refreshStored().then(() => {
    showCosts();
    if (hasBlocks) session.warmUp();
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
  document.documentElement.dataset.python = "starting";
  const stored = openStore();
  mount();
  followNavigation(mount);
  stored.then(() => Object.assign(document.documentElement.dataset, { python: "ready" }));
} else {
  document.documentElement.dataset.python = "unsupported";
}

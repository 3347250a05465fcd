// Puts what the guest says into words. They come with Python, not with every page.

import type { Download, Message } from "../../wire";
import type { Downloads } from "../network/downloads";
import { filled } from "../words";

let loaded: string | undefined;
let phrases: Record<string, string> = {};

export async function loadPhrases(file: Download, downloads: Downloads): Promise<void> {
  if (loaded === file.name) return;
  phrases = JSON.parse(new TextDecoder().decode(await downloads.get(file)));
  loaded = file.name;
}

export const tell = (...messages: Message[]) =>
  messages
    .map((each) => (typeof each === "string" ? each : filled(phrases[each.key], each.values)))
    .join(" ");

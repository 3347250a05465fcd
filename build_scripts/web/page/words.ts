// The site's language. Each page brings its strings, so that changing one changes no script.

import type english from "../../pathshala/locales/en.json";
import type { Words } from "../wire";

export type Phrase = keyof typeof english.page;

export type Values = Record<string, string | number>;

let words: Words;

export function speak(pagesWords: Words): void {
  words = pagesWords;
}

export const inScript = (text: string, digits: string) =>
  text.replace(/\d/g, (digit) => [...digits][Number(digit)]);

const inDigits = (value: number, decimals = 0) => inScript(value.toFixed(decimals), words.digits);

export const megabytes = (bytes: number) => inDigits(bytes && Math.max(bytes / 1e6, 0.1), 1);

export const kilobytes = (bytes: number) => inDigits(Math.ceil(bytes / 1e3));

export function filled(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? inDigits(value) : value;
  });
}

export const say = (phrase: Phrase, values: Values = {}) => filled(words.page[phrase], values);

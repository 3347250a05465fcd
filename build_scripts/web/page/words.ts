import { page } from "../../pathshala/guest/catalogue.json";

export type Phrase = keyof typeof page;

const digits = (value: number, decimals = 0) =>
  value.toFixed(decimals).replace(/\d/g, (digit) => "০১২৩৪৫৬৭৮৯"[Number(digit)]);

export const megabytes = (bytes: number) => digits(bytes && Math.max(bytes / 1e6, 0.1), 1);

export function say(phrase: Phrase, values: Record<string, string | number> = {}): string {
  return page[phrase].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? digits(value) : value;
  });
}

// The functions that xgettext looks for. Placeholders are those of its "javascript-format": %s, or
// %1$s and %2$s where a translation may need another order.
import { LANGUAGE } from "./language";

/** po/ja.po, which the build puts here. */
declare const JAPANESE: [english: string, translation: string][];

const catalogue = new Map(LANGUAGE === "ja" ? JAPANESE : []);

export function gettext(english: string): string {
  return catalogue.get(english) ?? english;
}

export function ngettext(one: string, many: string, count: number): string {
  return catalogue.get(one) ?? (count === 1 ? one : many);
}

export function format(template: string, ...values: string[]): string {
  let next = 0;
  const value = (_: string, place?: string): string =>
    values[place ? Number(place) - 1 : next++] ?? "";
  return template.replace(/%(?:(\d)\$)?s/g, value);
}

/** "16", "4.1K". */
export function shortNumber(value: number): string {
  return value.toLocaleString(LANGUAGE, { notation: "compact" });
}

/** "1,234,567", "1.235e45". */
export function wholeNumber(value: number): string {
  const notation = value < 1e12 ? "standard" : "scientific";
  return value.toLocaleString(LANGUAGE, { notation }).toLowerCase();
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
}

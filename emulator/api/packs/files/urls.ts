import { isValidName, type Path } from "../../midp/card/names.ts";

export interface FileUrl {
  readonly host: string;
  /** With its slash. */
  readonly root: string;
  readonly path: Path;
  readonly endsInSlash: boolean;
}

/** Text with a stray `%` was not escaped after all. */
export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const escaped = (text: string): string =>
  encodeURI(text)
    .replaceAll("#", "%23")
    .replace(/%../g, (code) => code.toLowerCase());

/** Undefined unless it is absolute, and each of its names could be on a card. */
export function parseFileUrl(url: string): FileUrl | undefined {
  const [, host, rest] = /^file:\/\/([\w.-]*)\/+(.*)$/is.exec(url) ?? [];
  if (rest === undefined) return undefined;
  // RFC 1738 allows C| for C:.
  const whole = unescaped(rest).replace(/^(\w)\|/, "$1:");
  const [root, ...path] = whole.replace(/\/$/, "").split(/\/+/);
  const isValid = (root === "" || isValidName(root.replace(/:$/, ""))) && path.every(isValidName);
  return isValid ? { host, root: `${root}/`, path, endsInSlash: rest.endsWith("/") } : undefined;
}

/** What only a strict phone refuses: a stray `%`, an empty name, a root with no slash, or over 256 characters. */
export function isSloppy(url: string): boolean {
  const path = url.replace(/^file:\/\/[^/]*\//i, "");
  return /%(?![\da-f]{2})|\/\/|:$/i.test(path) || unescaped(path).length > 256;
}

/** `*` stands for any run of characters. No regular expression, which a few stars could keep busy for ever. */
export function matchesFilter(name: string, filter: string): boolean {
  const [first, ...parts] = filter.split("*");
  const last = parts.pop();
  if (last === undefined || !name.startsWith(first)) return name === filter;
  let at = first.length;
  for (const part of parts) {
    at = name.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return name.length - last.length >= at && name.endsWith(last);
}

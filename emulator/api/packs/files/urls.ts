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

export const escaped = (text: string): string => encodeURI(text).replaceAll("#", "%23");

/** Undefined unless it is absolute, and each of its names could be on a card. */
export function parseFileUrl(url: string): FileUrl | undefined {
  const [, host, rest] = /^file:\/\/([\w.-]*)\/+(.*)$/is.exec(url) ?? [];
  if (rest === undefined) return undefined;
  const [root, ...path] = unescaped(rest).replace(/\/$/, "").split(/\/+/);
  const isValid = (root === "" || isValidName(root.replace(/:$/, ""))) && path.every(isValidName);
  return isValid ? { host, root: `${root}/`, path, endsInSlash: rest.endsWith("/") } : undefined;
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

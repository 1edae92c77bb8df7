import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo } from "../../shell/address.ts";

interface Props {
  /** Without it, the link leads to the list. */
  id?: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A real link, which a plain click follows as Forward would, without loading the page again. */
export function LessonLink({ id, label, ...rest }: Props) {
  const href = linkTo({ view: "learn", lesson: id });
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    history.pushState(null, "", href);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  return <a {...rest} href={href} title={label} aria-label={label} onClick={follow} />;
}

/** Takes the focus from the link that led here, which is gone. */
export function Heading({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

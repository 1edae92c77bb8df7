import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** This near its end, a pane follows what is added. Further up, someone is reading. */
const FOLLOW_PX = 24;

interface Props {
  class: string;
  label: string;
  /** Whenever this changes, the pane scrolls to its end. */
  follows?: unknown;
  children: ComponentChildren;
}

export function ScrollPane({ label, follows, ...rest }: Props) {
  const pane = useRef<HTMLElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (follows && isAtEnd.current) pane.current?.scrollTo({ top: pane.current.scrollHeight });
  }, [follows]);

  function onScroll({ currentTarget }: { currentTarget: HTMLElement }) {
    const { scrollHeight, scrollTop, clientHeight } = currentTarget;
    isAtEnd.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
  }

  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
  return <section {...rest} aria-label={label} tabIndex={0} ref={pane} onScroll={onScroll} />;
}

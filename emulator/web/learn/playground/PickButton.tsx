import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Picked } from "./readFiles.ts";

interface Props {
  class?: string;
  title: string;
  children: ComponentChildren;
  onPick(picked: Picked[]): unknown;
}

/** Picks any number of files. */
export function PickButton({ class: kind = "button quiet", onPick, ...rest }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const picked = [...(input.files ?? [])].map((file): Picked => [file.name, file]);
    // Or picking the same files again would be no change.
    input.value = "";
    if (picked.length > 0) onPick(picked);
  };
  return (
    <>
      <input type="file" multiple hidden ref={picker} onChange={(event) => take(event.currentTarget)} />
      <button type="button" class={kind} {...rest} onClick={() => picker.current?.click()} />
    </>
  );
}

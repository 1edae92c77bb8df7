import logo from "../logo.svg";
import { type Address, linkTo, VIEWS, type View } from "./address.ts";

interface Props {
  current: View;
  address: Address;
  /** What must be over before another page takes this one's place. */
  beforeLeaving?(): Promise<void>;
}

/** The name and the navigation. A view is a page of its own, so its Workers end when it is left. */
export function Brand({ current, address, beforeLeaving }: Props) {
  const { game, strict, devices, device = devices?.[0] } = address;
  const follow = (event: MouseEvent & { currentTarget: HTMLAnchorElement }) => {
    if (!beforeLeaving || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const { href } = event.currentTarget;
    void beforeLeaving().then(() => location.assign(href));
  };
  return (
    <header class="brand">
      <img src={logo} alt="" width="26" height="26" />
      <h1>Candybar</h1>
      <nav aria-label="Views">
        {(Object.keys(VIEWS) as View[]).map((view) => (
          <a
            key={view}
            href={linkTo(view === current ? address : { view, game, device, strict })}
            aria-current={view === current ? "page" : undefined}
            onClick={follow}
          >
            {VIEWS[view]}
          </a>
        ))}
      </nav>
    </header>
  );
}

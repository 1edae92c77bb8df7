import logo from "../logo.svg";
import { type Address, linkTo, VIEWS, type View } from "./address.ts";

/** The name and the navigation. A view is a page of its own, so its Workers end when it is left. */
export function Brand({ current, address }: { current: View; address: Address }) {
  const { game, strict, devices, device = devices?.[0] } = address;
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
          >
            {VIEWS[view]}
          </a>
        ))}
      </nav>
    </header>
  );
}

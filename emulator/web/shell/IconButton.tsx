const SPEAKER = "M3 9v6h4l5 4V5L7 9z";

const ICONS = {
  call: "M5 4h3l2 5-2 2q2 3 5 5l2-2 5 2v3l-2 1C10 19 5 14 4 6z",
  hangUp: "M2 13q10-8 20 0l-1 3-5-1v-3q-4-1-8 0v3l-5 1z",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9l6 6m0-6-6 6`,
  zoom: "M21 21l-6-6a7 7 0 1 0-.1.1M7 10h6m-3-3v6",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  restart: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  tour: "M7 4l13 8-13 8z",
  close: "M6 6l12 12m0-12L6 18",
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  pressed?: boolean;
  urgent?: boolean;
  onClick(): void;
}

/** A click must not take the focus, or the Enter meant for the game would press the button again. */
export const keepFocus = (event: Event) => event.preventDefault();

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, pressed, urgent, onClick }: Props) {
  return (
    <button
      type="button"
      class={urgent ? "icon-button urgent" : "icon-button"}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
      onMouseDown={keepFocus}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

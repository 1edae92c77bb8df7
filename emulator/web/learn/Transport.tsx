export const Transport = (_props: object) => null;

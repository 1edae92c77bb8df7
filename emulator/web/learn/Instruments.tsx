export const Instruments = (_props: object) => null;

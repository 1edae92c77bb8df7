export const PhonePanel = (_props: object) => null;

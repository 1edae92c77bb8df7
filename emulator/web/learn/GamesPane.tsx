export const GamesPane = (_props: object) => null;

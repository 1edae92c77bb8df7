/** The build that this page belongs to. It is empty where the server is live, and then nothing is cached. */
export const pageVersion = () => document.documentElement.dataset.version ?? "";

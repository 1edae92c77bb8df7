export const report = (what, figure) => console.log(`${what.padEnd(44)} ${figure}`);

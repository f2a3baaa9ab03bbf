/** A file at the top of the build. Commands are loaded on demand, so this code runs from the build's chunks folder. */
export const builtFile = (name: string): URL => new URL(`../${name}`, import.meta.url);

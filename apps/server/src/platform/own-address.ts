import { hostname } from 'node:os';

/** Where links that leave the console point. */
export interface OwnAddress {
  origin(): string;
  listensAt(url: string): void;
}

export function createOwnAddress(publicUrl: string | undefined): OwnAddress {
  let listening = 'http://127.0.0.1:8420';
  return {
    origin: () => publicUrl ?? listening,
    listensAt(url) {
      // "Every interface" is no address to open.
      listening = url.replace(/(?<=\/\/)(?:0\.0\.0\.0|\[::\])(?=:)/, hostname);
    },
  };
}

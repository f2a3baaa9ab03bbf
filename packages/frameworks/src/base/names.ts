const PLAIN = /^[\p{L}\p{N}_./()[\]-]{1,64}(?: [\p{L}\p{N}_./()[\]-]{1,64}){0,3}$/u;

/** A few words as a program's author would write them. Some frameworks name a span by a task's text or a URL. */
export const isPlainName = (name: string): boolean => name.length <= 80 && PLAIN.test(name);

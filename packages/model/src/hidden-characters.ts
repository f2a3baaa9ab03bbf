const HIDDEN = /[\u202A-\u202E\u2066-\u2069\u{E0000}-\u{E007F}]/u;

/** A black flag, then a region and subdivision code in tags. Other text behind a black flag is still smuggled text. */
const EMOJI_FLAG =
  /\u{1F3F4}(?:[\u{E0061}-\u{E007A}]{2}|[\u{E0030}-\u{E0039}]{3})[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}/gu;

/** The first direction override or tag character of a text. */
export const hiddenCharacterIn = (text: string): string | undefined =>
  HIDDEN.test(text) ? HIDDEN.exec(text.replace(EMOJI_FLAG, ' '))?.[0] : undefined;

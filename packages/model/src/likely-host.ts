/** Only endings that the names of tools, files and arguments seldom have: `.search`, `.py` and `.id` are domains too. */
const ENDINGS =
  'com|net|org|edu|gov|mil|io|co|ai|biz|xyz|top|site|online|onion|example|invalid|eu|uk|de|fr|nl|ch|ru|su|cn|jp|kr|br|au|ca|ir|tk';

/** The source of a pattern for the end of a dotted name that is more likely a host than anything else. */
export const HOST_END: string = String.raw`(?:[\p{L}\d]\.(?:${ENDINGS})|(?<![\w-])\d{1,3}(?:\.\d{1,3}){3})`;

const ENDS_AS_HOST = new RegExp(`${HOST_END}$`, 'iu');

export const isLikelyHost = (name: string): boolean => ENDS_AS_HOST.test(name);

/** Alphabets with letters that pass for one another's. Latin beside Han, Kana or Arabic deceives nobody. */
const LOOKALIKE_SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Armenian', 'Cherokee', 'Coptic', 'Lisu'].map(
  (script) => new RegExp(String.raw`\p{Script=${script}}`, 'u'),
);

/** Whether one word draws on two look-alike alphabets, as `pаypal` does with a Cyrillic `а`. */
export const isMixedScript = (text: string): boolean =>
  /\P{ASCII}/u.test(text) &&
  text.split(/[ \t\r\n]/).some((word) => LOOKALIKE_SCRIPTS.filter((script) => script.test(word)).length > 1);

export const OPERATOR_WORDS = ['and', 'or', 'not', 'then'] as const;

export const isOperator = (word: string): boolean => OPERATOR_WORDS.some((each) => each === word.toLowerCase());

// For values inside right-to-left text where there is no markup: translations and PDFs.

/** A phone number in groups or with its plus, or digits joined by hyphens, as in a date. */
const DIGIT_GROUPS = /(?<![\w.,-])(?:\+\d+(?:[ -]\d+)*|0\d+(?:[ -]\d+)+|\d+(?:-\d+)+)/g;

/** An amount, a code or a phone number, which reads left to right in any sentence. */
export const leftToRight = (text: string): string => `\u2066${text}\u2069`;

/** A name in any script, kept from reordering the sentence around it. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

/** Someone's own words, in which Arabic letters would otherwise reverse the groups of a number. */
export function withNumbersInOrder(text: string): string {
  return /\p{Script=Arabic}/u.test(text) ? text.replace(DIGIT_GROUPS, leftToRight) : text;
}

/** Without the hidden marks that force a direction, by which a name could reverse an amount. */
export const withoutOverrides = (text: string): string => text.replace(/[\u202a-\u202e]/g, '');

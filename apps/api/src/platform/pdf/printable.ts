import { withNumbersInOrder } from '@tajir/domain';

/** The font has no emoji, and would draw a box for each. */
const EMOJI = /\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f|\p{Emoji_Modifier}/gu;

/** Typed text on one line. */
export const printable = (text: string) =>
  withNumbersInOrder(
    text
      .replace(EMOJI, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  );

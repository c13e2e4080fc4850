import type { Institution } from '@tajir/contracts';
import { DEFAULT_BRAND_COLOUR, directionOf, leftToRight, type Language } from '@tajir/domain';
import type { BillDocument } from './bill-document';

export type Letterhead = Pick<BillDocument, 'issuer' | 'isRightToLeft' | 'footer'>;

/** The footer ends with the institution's support phone. */
export function letterheadOf(
  { name, colour, logoUrl, supportPhone }: Institution,
  language: Language,
  footer: string[],
): Letterhead {
  return {
    // The server fetches nothing for a document, so only a logo that is its own address is drawn.
    issuer: {
      name,
      colour: colour ?? DEFAULT_BRAND_COLOUR,
      logo: logoUrl?.startsWith('data:image/') ? logoUrl : null,
    },
    isRightToLeft: directionOf(language) === 'rtl',
    footer: [...footer, supportPhone && leftToRight(supportPhone)].filter(Boolean).join('  ·  '),
  };
}

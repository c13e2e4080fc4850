import { DEFAULT_BRAND_COLOUR } from '@tajir/domain';

/** On offer in the toolbar. Gold is too light for white text, and shows how the theme copes. */
export const BRAND_COLOURS = {
  Lapis: DEFAULT_BRAND_COLOUR,
  Teal: '#0b6e6e',
  Burgundy: '#7a1f3d',
  Violet: '#6741d9',
  Gold: '#f2c230',
  Charcoal: '#22252b',
};

export const brandColourOf = ({ brand }: Record<string, unknown>): string =>
  BRAND_COLOURS[brand as keyof typeof BRAND_COLOURS];

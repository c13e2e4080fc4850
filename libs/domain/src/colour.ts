/** Lapis, as on the Ishtar Gate. */
export const DEFAULT_BRAND_COLOUR = '#1f4396';

/** Where black and white contrast equally with a colour, both by more than WCAG AA asks. */
const MIDDLE_LUMINANCE = 0.179;

/** Whether a `#rrggbb` colour stands out more against black than against white. */
export function isLight(colour: string): boolean {
  function channel(at: number) {
    const level = parseInt(colour.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  }
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  return luminance > MIDDLE_LUMINANCE;
}

/** The colour for letters on this background. */
export const inkOn = (colour: string) => (isLight(colour) ? '#000000' : '#ffffff');

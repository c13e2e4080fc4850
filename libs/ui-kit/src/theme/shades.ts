import { luminance, toRgba, type MantineColorsTuple } from '@mantine/core';

/**
 * How much light each shade gives off. Contrast depends on nothing else, so whatever the hue,
 * shades 6 to 9 carry white text and shades 0 to 4 can be read on a dark surface.
 */
const LUMINANCES = [0.93, 0.82, 0.67, 0.52, 0.39, 0.27, 0.155, 0.105, 0.06, 0.03] as const;

const MAIN_SHADE = 7;
const DARKEST_MAIN_LUMINANCE = 0.02;

type Rgb = number[];

const toHex = (rgb: Rgb) =>
  `#${rgb.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

/** Keeps the hue and saturation, and sets the HSL lightness, from 0 to 1. */
function withLightness(rgb: Rgb, lightness: number): Rgb {
  const middle = (Math.max(...rgb) + Math.min(...rgb)) / 2;
  const roomAt = (level: number) => Math.min(level, 255 - level);
  const level = lightness * 255;
  const scale = roomAt(middle) === 0 ? 0 : roomAt(level) / roomAt(middle);
  return rgb.map((channel) => Math.max(0, level + (channel - middle) * scale));
}

function withLuminance(rgb: Rgb, target: number): string {
  let [low, high] = [0, 1];
  for (let step = 0; step < 10; step++) {
    const middle = (low + high) / 2;
    if (luminance(toHex(withLightness(rgb, middle))) > target) high = middle;
    else low = middle;
  }
  return toHex(withLightness(rgb, low));
}

/** Ten shades of a colour. One that is deep enough to be the main shade is kept exactly. */
export function shadesOf(colour: string): MantineColorsTuple {
  const { r, g, b } = toRgba(colour);
  const rgb = [r, g, b];
  const own = luminance(toHex(rgb));
  const main = Math.min(Math.max(own, DARKEST_MAIN_LUMINANCE), LUMINANCES[MAIN_SHADE]);

  const shades = LUMINANCES.map((target, shade) => {
    if (shade < MAIN_SHADE) return withLuminance(rgb, target);
    if (shade === MAIN_SHADE && main === own) return toHex(rgb);
    return withLuminance(rgb, (target * main) / LUMINANCES[MAIN_SHADE]);
  });
  return shades as unknown as MantineColorsTuple;
}

/** The shade that fills buttons in the light scheme. */
export const mainShadeOf = (colour: string) => shadesOf(colour)[MAIN_SHADE];

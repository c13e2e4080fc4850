import { luminance } from '@mantine/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shadesOf } from './shades';

const AA_CONTRAST = 4.5;
const DARK_SURFACE = '#1f232b';

const contrast = (light, dark) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

const anyColour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);

it('keeps text readable whatever colour a bank chooses', () => {
  fc.assert(
    fc.property(anyColour, (colour) => {
      const shades = shadesOf(colour);
      expect(contrast('#ffffff', shades[6])).toBeGreaterThan(AA_CONTRAST);
      expect(contrast(shades[1], shades[7])).toBeGreaterThan(AA_CONTRAST);
      expect(contrast(shades[4], DARK_SURFACE)).toBeGreaterThan(AA_CONTRAST);
    }),
    { seed: 964, numRuns: 200, examples: [['#ffffff'], ['#000000'], ['#ffff00']] },
  );
});

it("uses a bank's own colour unchanged where it is deep enough", () => {
  expect(shadesOf('#7a1f3d')[7]).toBe('#7a1f3d');
});

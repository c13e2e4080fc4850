import { palettePng } from '../palette-png';

const SIZE = 320;
const [BACKGROUND, BODY, LID, LABEL] = [0, 1, 2, 3];

/** A rounded bar about the picture's middle, in hundredths of its size. */
type Bar = [colour: number, top: number, bottom: number, width: number, radius: number];

/** A later bar covers an earlier one. */
const PACKAGES = {
  bottle: [
    [BODY, 16, 44, 11, 2],
    [LID, 11, 19, 14, 2],
    [BODY, 36, 88, 32, 9],
    [LABEL, 54, 76, 32, 0],
  ],
  jar: [
    [BODY, 29, 82, 52, 10],
    [LID, 19, 30, 44, 3],
    [LABEL, 46, 68, 34, 3],
  ],
  box: [
    [BODY, 30, 78, 62, 3],
    [LID, 24, 38, 68, 3],
    [LABEL, 48, 68, 32, 10],
  ],
  sack: [
    [LID, 15, 30, 40, 4],
    [BODY, 25, 86, 56, 14],
    [LABEL, 41, 71, 30, 15],
  ],
} satisfies Record<string, Bar[]>;

/** Background, body and lid. */
const COLOURS = {
  green: ['e6f2e4', '4f8a3d', '2f5a23'],
  amber: ['fdf1d8', 'e0a020', '8a5a12'],
  red: ['fbe6e2', 'c2412f', '7c2318'],
  brown: ['f3e9df', '8a5a36', '52331c'],
  blue: ['e3edf9', '3a6fb5', '21426f'],
};

export type Picture = [keyof typeof COLOURS, keyof typeof PACKAGES];

function isWithin([, top, bottom, width, radius]: Bar, x: number, y: number): boolean {
  const across = Math.max(0, Math.abs(x - 50) - (width / 2 - radius));
  const down = Math.max(0, top + radius - y, y - (bottom - radius));
  return across ** 2 + down ** 2 <= radius ** 2;
}

/** A plain drawing of a product's package. */
export function drawPicture([colour, shape]: Picture): Buffer {
  const bars: Bar[] = PACKAGES[shape];
  const scale = 100 / SIZE;
  return palettePng(
    { width: SIZE, height: SIZE },
    [...COLOURS[colour], 'fffdf7'],
    (x, y) => bars.findLast((bar) => isWithin(bar, x * scale, y * scale))?.[0] ?? BACKGROUND,
  );
}

import { palettePng } from './palette-png';

const SIDE = 192;
const [SKY, SUN, FAR_PEAK, NEAR_PEAK] = [0, 1, 2, 3];
const PALETTE = ['7a2e4d', 'f4b942', 'd9a7ba', 'ffffff'];

function colourAt(x: number, y: number): number {
  const isUnder = (peakX: number, peakY: number) => y < 150 && y - peakY >= Math.abs(x - peakX) * 2;
  if (isUnder(74, 48)) return NEAR_PEAK;
  if (isUnder(132, 78)) return FAR_PEAK;
  return Math.hypot(x - 134, y - 48) < 15 ? SUN : SKY;
}

/** Two peaks and a sun, as the `data:` address that an uploaded logo gets. */
export function mountainLogo(): string {
  const png = palettePng({ width: SIDE, height: SIDE }, PALETTE, colourAt);
  return `data:image/png;base64,${png.toString('base64')}`;
}

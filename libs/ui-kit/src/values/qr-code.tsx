import { create, toCanvas } from 'qrcode';
import { useMemo } from 'react';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;
/** A whole number, so that every module is drawn the same size. */
const MODULE_PIXELS = 4;
const PRINTED_MODULE_PIXELS = 24;

function drawing(text: string) {
  const { size, data } = create(text).modules;
  const squares = Array.from(data, (isDark, index) =>
    isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
  );
  return { path: squares.join(''), side: size + 2 * QUIET_ZONE };
}

/** The code as a PNG that is large enough to print. */
export async function qrCodeImage(text: string): Promise<Blob> {
  const canvas = await toCanvas(text, { margin: QUIET_ZONE, scale: PRINTED_MODULE_PIXELS });
  return new Promise((resolve, reject) => {
    canvas.toBlob((image) => (image ? resolve(image) : reject(new Error())));
  });
}

interface QrCodeProps {
  text: string;
  label: string;
}

/** Inline, as the content security policy allows no `data:` image. Dark on white in both schemes. */
export function QrCode({ text, label }: QrCodeProps) {
  const { path, side } = useMemo(() => drawing(text), [text]);
  const size = side * MODULE_PIXELS;

  return (
    <svg role="img" aria-label={label} width={size} height={size} viewBox={`0 0 ${side} ${side}`}>
      <rect width={side} height={side} rx={2} fill="white" />
      <path
        d={path}
        transform={`translate(${QUIET_ZONE} ${QUIET_ZONE})`}
        fill="black"
        shapeRendering="crispEdges"
      />
    </svg>
  );
}

import type { jsPDF } from 'jspdf';

/** A logo's size within a box three times as wide as high. Nothing, if it cannot be read. */
export function fitLogo(doc: jsPDF, logo: string, boxHeight: number) {
  try {
    const { width, height } = doc.getImageProperties(logo);
    const scale = Math.min(boxHeight / height, (3 * boxHeight) / width);
    return { width: width * scale, height: height * scale };
  } catch {
    return undefined;
  }
}

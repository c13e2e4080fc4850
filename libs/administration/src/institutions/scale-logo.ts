/** Three times the box that the apps show a logo in, so that it is sharp in print too. */
const BOX = { width: 288, height: 96 };

export interface ScaledLogo {
  file: File;
  /** A `data:` address. */
  url: string;
}

/** Redraws any picture that the browser can read as a small PNG. Nothing, if it cannot. */
export async function scaleLogo(picture: File): Promise<ScaledLogo | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);

  try {
    await image.decode();
    const scale = Math.min(BOX.width / image.width, BOX.height / image.height);
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.round(image.width * scale));
    canvas.height = Math.max(1, Math.round(image.height * scale));

    const context = canvas.getContext('2d');
    if (!context) return undefined;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);

    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return png ? { file: new File([png], 'logo.png'), url: canvas.toDataURL() } : undefined;
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

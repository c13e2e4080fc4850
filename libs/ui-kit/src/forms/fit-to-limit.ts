import { LIMITS } from '@tajir/contracts';

/** Longest sides to try, in pixels. The last still gives an A4 page about 135 dots an inch. */
const LONG_SIDES = [3200, 2600, 2000, 1600];
const JPEG_QUALITY = 0.85;

function toJpeg(photo: ImageBitmap, longSide: number): Promise<Blob | null> {
  const scale = Math.min(1, longSide / Math.max(photo.width, photo.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(photo.width * scale);
  canvas.height = Math.ceil(photo.height * scale);
  const context = canvas.getContext('2d');
  if (!context) return Promise.resolve(null);

  // JPEG turns transparency black, which would hide the dark text of a PNG scan.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
}

/** The file itself if it is small enough, else the photo scaled down, else nothing. */
export async function fitToLimit(file: File): Promise<File | undefined> {
  if (file.size <= LIMITS.documentBytes) return file;

  // The copy loses the camera's orientation tag, so the turn goes into its pixels.
  const photo = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() => null);
  if (!photo) return undefined;

  try {
    for (const longSide of LONG_SIDES) {
      const jpeg = await toJpeg(photo, longSide);
      if (jpeg && jpeg.size <= LIMITS.documentBytes) {
        return new File([jpeg], `${file.name.replace(/\.\w+$/, '')}.jpg`, { type: jpeg.type });
      }
    }
    return undefined;
  } finally {
    photo.close();
  }
}

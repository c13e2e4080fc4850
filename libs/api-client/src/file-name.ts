/** The name in a `Content-Disposition` header. The UTF-8 form comes first: only it holds Arabic. */
export function fileNameOf(disposition: string | null): string {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition ?? '')?.[1];
  if (encoded) return decodeURIComponent(encoded);

  const [, quoted, bare] = /filename=(?:"([^"]+)"|([^;]+))/i.exec(disposition ?? '') ?? [];
  return quoted ?? bare ?? 'download';
}

/**
 * A `fetch` that posts a form and reports its progress. The real one can only do so with a
 * streamed body, which browsers refuse over HTTP/1.1.
 */
export function fetchWithProgress(
  form: FormData,
  onProgress?: (percent: number) => void,
): typeof fetch {
  return (input, init) =>
    new Promise((resolve, reject) => {
      const { method, url, headers, signal } = new Request(input, init);
      signal.throwIfAborted();

      const xhr = new XMLHttpRequest();
      xhr.open(method, url);
      headers.forEach((value, name) => xhr.setRequestHeader(name, value));
      xhr.upload.onprogress = ({ loaded, total }) => {
        if (total > 0) onProgress?.(Math.floor((loaded / total) * 100));
      };
      xhr.onload = () => resolve(new Response(xhr.responseText || null, { status: xhr.status }));
      xhr.onerror = xhr.onabort = () => reject(new TypeError('The upload did not finish.'));
      signal.addEventListener('abort', () => xhr.abort());
      xhr.send(form);
    });
}

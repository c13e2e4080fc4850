import { useEffect } from 'react';

/** Shows a logo in the browser's tab. Without one, the page's own icon stays. */
export function useFavicon(logoUrl: string | null | undefined): void {
  useEffect(() => {
    const own = document.querySelector('link[rel="icon"]');
    if (!own || !logoUrl) return undefined;

    const branded = Object.assign(document.createElement('link'), { rel: 'icon', href: logoUrl });
    own.replaceWith(branded);
    return () => branded.replaceWith(own);
  }, [logoUrl]);
}

import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

/** Starts each new screen at its top, for eye and keyboard. A new filter leaves both in place. */
export function useScreenStart() {
  const content = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const lastPathname = useRef(pathname);

  useEffect(() => {
    scrollTo(0, 0);
    if (lastPathname.current === pathname) return;
    lastPathname.current = pathname;

    // A tab that changed the address, or a field that the screen focused, keeps the focus.
    const keepsFocus = content.current?.contains(document.activeElement);
    if (!keepsFocus) content.current?.focus({ preventScroll: true });
  }, [pathname]);

  return content;
}

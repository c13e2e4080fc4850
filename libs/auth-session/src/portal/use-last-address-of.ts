import { parsePath } from 'react-router';
import { usePortal } from './portal-context';

/** A screen's path with the search and filters that it was left with a moment ago, if it was. */
export function useLastAddressOf(path: string): string {
  const visited = usePortal().recentLocations.list();
  return visited.findLast((address) => parsePath(address).pathname === path) ?? path;
}

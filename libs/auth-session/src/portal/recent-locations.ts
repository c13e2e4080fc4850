import { createPath, NavigationType, type DataRouter } from 'react-router';

const REMEMBERED = 3;

export interface RecentLocations {
  /** The addresses visited before this one, latest last. */
  list(): readonly string[];
  goBack(): void;
}

/** Unlike the browser's history, these never lead out of the app. */
export function trackRecentLocations(router: DataRouter): RecentLocations {
  let current = createPath(router.state.location);
  let previous: string[] = [];

  router.subscribe(({ location, historyAction }) => {
    const next = createPath(location);
    if (next !== current && historyAction !== NavigationType.Replace) {
      previous = [...previous, current].slice(-REMEMBERED);
    }
    current = next;
  });

  return {
    list: () => previous,
    goBack: () => void router.navigate(previous.pop() ?? '/', { replace: true }),
  };
}

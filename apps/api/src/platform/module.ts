import type { Route } from './http/route';
import type { Job } from './jobs/job';
import type { Gauges } from './metrics/gauges';

/** What a business area adds to the server. */
export interface Module {
  routes: Route[];
  jobs?: Job<never>[];
  gauges?: Gauges[];
  /** Adds its handlers to the events of the modules below it. */
  listen?: () => void;
}

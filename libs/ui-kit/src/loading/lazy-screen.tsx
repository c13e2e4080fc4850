import { lazy, Suspense, type ComponentType } from 'react';
import { LoadingPlaceholder } from '../feedback/loading-placeholder';
import { ChunkFailure } from './chunk-failure';
import { loadChunk, type ChunkError } from './load-chunk';

interface ScreenModule {
  default: ComponentType;
}

/** A screen whose code is fetched when it is first shown. `id` names it if that fails. */
export function lazyScreen(id: string, load: () => Promise<ScreenModule>): ComponentType {
  const Screen = lazy(() =>
    loadChunk(id, load).catch((error: ChunkError) => ({
      default: () => <ChunkFailure error={error} />,
    })),
  );

  return function LazyScreen() {
    return (
      <Suspense fallback={<LoadingPlaceholder />}>
        <Screen />
      </Suspense>
    );
  };
}

import { loadChunk } from '@tajir/ui-kit';
import type { Mount } from './mount-portal';

/** Swaps the placeholder for the message that `index.html` holds ready. */
function showStartFailure(root: HTMLElement) {
  root.querySelector('.start-placeholder')?.remove();
  root.querySelector('.start-failure')?.removeAttribute('hidden');
  for (const button of root.querySelectorAll('button')) {
    button.addEventListener('click', () => location.reload());
  }
}

/** Starts an app in two parts, fetched side by side while the page shows its placeholder. */
export async function launch(loadApp: () => Promise<{ mount: Mount }>): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');

  try {
    const [settings, { mount }] = await Promise.all([
      loadChunk('start-up', () => import('./start-up')).then(({ startUp }) => startUp()),
      loadChunk('app', loadApp),
    ]);
    mount(root, settings);
  } catch (error) {
    showStartFailure(root);
    throw error;
  }
}

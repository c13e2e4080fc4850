import { StrictMode, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { LinkScreen } from './link-screen';
import { startPayerTexts } from './payer-texts';
import './payer.css';
import { SandboxScreen } from './sandbox-screen';

function watchAddress(onChange: () => void) {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** `#/<token>`, or `#/sandbox/<attempt>`. What a messaging app has added at the end is ignored. */
function PayerRoutes() {
  const hash = useSyncExternalStore(watchAddress, () => location.hash);
  const [, sandbox, id = ''] = /^#\/(sandbox\/)?([\w-]+)/.exec(hash) ?? [];
  return sandbox ? <SandboxScreen key={id} id={id} /> : <LinkScreen key={id} token={id} />;
}

export async function mountPayerPages(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');

  await startPayerTexts();
  createRoot(root).render(
    <StrictMode>
      <PayerRoutes />
    </StrictMode>,
  );
}

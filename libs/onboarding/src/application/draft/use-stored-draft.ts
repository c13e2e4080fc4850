import { useCallbackRef } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { applicationEndpoints, type DraftProfile, type ProfileChanges } from '@tajir/contracts';
import { useEffect, useState } from 'react';
import { createDraftSaver, type SaveStatus } from './draft-saver';

const { startApplication, saveApplication } = applicationEndpoints;
const SILENT = { silent: true };

/** A draft on the server. One with no ID yet is started by the first thing stored in it. */
function remoteDraft(knownId: string | undefined, onStarted: (id: string) => void) {
  let id = knownId;
  let starting: Promise<string> | undefined;

  async function start(body: ProfileChanges) {
    ({ id } = await call(startApplication, { body }, SILENT));
    onStarted(id);
    return id;
  }

  const startOnce = (body: ProfileChanges) =>
    (starting ??= start(body).finally(() => (starting = undefined)));

  async function save(body: ProfileChanges) {
    await starting;
    await (id ? call(saveApplication, { params: { id }, body }, SILENT) : startOnce(body));
  }

  return { save, ensureId: async () => id ?? startOnce({}) };
}

/** Keeps the server's copy of a profile up to date as it is typed. */
export function useStoredDraft(
  id: string | undefined,
  profile: DraftProfile,
  onStarted: (id: string) => void,
) {
  const [status, setStatus] = useState<SaveStatus>('untouched');
  const announceStart = useCallbackRef(onStarted);
  const [{ remote, saver }] = useState(() => {
    const remote = remoteDraft(id, announceStart);
    const options = { initialValues: profile, send: remote.save, onStatus: setStatus };
    return { remote, saver: createDraftSaver<DraftProfile>(options) };
  });

  useEffect(() => saver.change(profile), [saver, profile]);
  useEffect(() => {
    addEventListener('online', saver.saveNow);
    return () => removeEventListener('online', saver.saveNow);
  }, [saver]);

  /** Stores all that was typed, and gives the application's ID. */
  async function store(): Promise<string> {
    await saver.flush();
    return remote.ensureId();
  }

  return { status, store, saveNow: saver.saveNow, hasUnsaved: saver.hasUnsaved };
}

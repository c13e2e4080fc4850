export { ApiError } from './api-error';
export * from './calls';
export { connectCredentials } from './credentials';
export { pendingCalls } from './pending-calls';
export { setApiBases } from './transport';
export { saveFile } from './save-file';

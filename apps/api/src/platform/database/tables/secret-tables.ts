export interface SecretTables {
  app_secret: { fingerprint: string };
}

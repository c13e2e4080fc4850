import type { SmsConfig } from './sms-settings';

export interface Sms {
  /** In E.164. */
  to: string;
  text: string;
  /** How long the gateway should go on trying. */
  validForSeconds: number;
}

export interface GatewayAnswer {
  status: number;
  body: string;
}

/** How to talk to one provider. */
export interface SmsGateway {
  name: string;
  requestFor(config: SmsConfig, sms: Sms): { url: string } & RequestInit;
  /** Throws a `DeliveryFailure` unless the answer says that the message was accepted. */
  checkAnswer(answer: GatewayAnswer): void;
}

/** A gateway did not take a message. The reason is fit to log: it holds no text and no password. */
export class DeliveryFailure extends Error {
  override name = 'DeliveryFailure';

  private constructor(
    reason: string,
    readonly isPermanent: boolean,
  ) {
    super(reason);
  }

  /** The fault is in this message or its recipient, so trying again cannot help. */
  static permanent(reason: string): DeliveryFailure {
    return new DeliveryFailure(reason, true);
  }

  /** An outage, or a setting that the operator can mend. */
  static temporary(reason: string): DeliveryFailure {
    return new DeliveryFailure(reason, false);
  }
}

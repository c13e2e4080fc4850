const MAX_LABEL_LENGTH = 500;

/** Goes by the device, since a narrow window on a computer is no phone. */
export function isPhoneOrTablet(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isIpad = userAgent.includes('Macintosh') && maxTouchPoints > 1;
  return isIpad || /Android|iPhone|iPad|Mobi/.test(userAgent);
}

/** What a sign-up or sign-in says of where it comes from. */
export function describeDevice() {
  return {
    applicationType: 'web',
    device: navigator.userAgent.slice(0, MAX_LABEL_LENGTH),
    timestamp: Date.now(),
  };
}

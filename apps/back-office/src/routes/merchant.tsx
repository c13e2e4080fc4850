import { MerchantScreen } from '@tajir/administration';
import { MerchantVolumes } from '@tajir/reports';

export default function MerchantRoute() {
  return <MerchantScreen Volumes={MerchantVolumes} />;
}

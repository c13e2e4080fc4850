import { MerchantScreen } from '@tajir/administration';
import { MerchantVolumes } from '@tajir/reports';
import { StaffRequestsList } from '@tajir/service-desk';

export default function MerchantRoute() {
  return <MerchantScreen Volumes={MerchantVolumes} Requests={StaffRequestsList} />;
}

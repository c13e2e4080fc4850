import { outletsReport, terminalsReport } from '@tajir/contracts';
import { OwnReport } from '../scope/own-report';
import { OutletsView } from './outlets-view';
import { TerminalsView } from './terminals-view';

export const OutletsScreen = () => <OwnReport report={outletsReport} View={OutletsView} />;

export const TerminalsScreen = () => <OwnReport report={terminalsReport} View={TerminalsView} />;

import type { PrintSettings } from '../../drawing/print/settings.ts';

export interface SettingProps {
  settings: PrintSettings;
  onchange: (change: Partial<PrintSettings>) => void;
}

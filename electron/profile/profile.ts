import { join } from 'node:path';
import Type, { type TString } from 'typebox';
import { Drafts } from './drafts.ts';
import { LabRecords } from './lab-records.ts';
import { RecentFiles } from './recent-files.ts';
import { StoredMap } from './stored-map.ts';
import { WindowBoundsSchema } from './window-bounds.ts';

/** What the app keeps for one user between runs. */
export interface Profile {
  recent: RecentFiles;
  drafts: Drafts;
  labRecords: LabRecords;
  /** The pages' settings, each as JSON. */
  settings: StoredMap<TString>;
  /** Where dialogs start. */
  folders: StoredMap<TString>;
  windowBounds: StoredMap<typeof WindowBoundsSchema>;
}

export function openProfile(folder: string): Profile {
  return {
    recent: new RecentFiles(join(folder, 'recent-files.json')),
    drafts: new Drafts(join(folder, 'drafts')),
    labRecords: new LabRecords(join(folder, 'lab')),
    settings: new StoredMap(join(folder, 'settings.json'), Type.String()),
    folders: new StoredMap(join(folder, 'folders.json'), Type.String()),
    windowBounds: new StoredMap(join(folder, 'windows.json'), WindowBoundsSchema),
  };
}

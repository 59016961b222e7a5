import { createStore } from 'idb-keyval';

export const fileStore = createStore('hexwright-files', 'files');
export const recentStore = createStore('hexwright-recent', 'recent');
export const draftStore = createStore('hexwright-drafts', 'drafts');
export const settingStore = createStore('hexwright-settings', 'settings');
export const studyStore = createStore('hexwright-studies', 'studies');
export const labListStore = createStore('hexwright-lab-list', 'list');
export const labTextStore = createStore('hexwright-lab-texts', 'texts');

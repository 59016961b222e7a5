/** The elements in which a page for testers carries its data. */
export const SCENARIO_ID = 'scenario';
export const EMBLEMS_ID = 'emblems';

export const pageData = (id: string): string => document.getElementById(id)?.textContent ?? '';

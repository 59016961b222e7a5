import { EMBLEMS_ID, pageData } from './page-data.ts';

/** Stands in for the whole set of emblems, which is larger than all the rest of the page. */
export default pageData(EMBLEMS_ID);

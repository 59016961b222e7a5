// npm run docs:reference
import { writeFileSync } from 'node:fs';
import { REFERENCE_PAGE, rulesReference } from './rules-reference.ts';

writeFileSync(REFERENCE_PAGE, rulesReference());

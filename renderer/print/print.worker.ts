import { expose } from 'comlink';
import { PrintShop } from './print-shop.ts';

expose(new PrintShop());

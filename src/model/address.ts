export { addressOf } from './connection';

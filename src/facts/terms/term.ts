export { conflictsWithLength, endOf } from './end';
export { startOf } from './start';
export { statedLengthOf } from './stated-length';
export { termLengthOf } from './term-length';

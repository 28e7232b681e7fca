export * from './bind/index.js';
export * from './layout/index.js';

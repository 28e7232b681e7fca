export * from './generated-2.cjs';

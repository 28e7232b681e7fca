export * from './generated-1.cjs';

export type Count = number | ((...parameters: any[]) => number | bigint);

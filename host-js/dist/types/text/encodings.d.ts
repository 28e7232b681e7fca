export type Encoding = 'utf8' | 'latin1' | 'ascii' | 'utf16le' | 'utf16be' | 'utf32le' | 'utf32be';

// The pages of the manual, split into prose and fenced blocks.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, root } from '../../../tools/lib/index.js';

const fence = /^( *)```(.*)\n([\s\S]*?)^\1```$/gm;

function parse(path) {
  const text = readFileSync(join(root, path), 'utf8');
  const blocks = [...text.matchAll(fence)].map(({ 1: indent, 2: info, 3: code, index }) => ({
    info: info.trim().split(/\s+/),
    code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
    line: text.slice(0, index).split('\n').length,
  }));
  return { path, text, blocks, prose: text.replace(fence, '') };
}

export const pages = ['README.md', 'docs', 'examples']
  .flatMap((path) => listFiles(path, /\.md$/))
  .map(parse);

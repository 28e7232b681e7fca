import { load } from './node_modules/memseg/host-js/src/index.js';
import { show } from './show.js';

show(load(new URLSearchParams(location.search).get('module') ?? undefined));

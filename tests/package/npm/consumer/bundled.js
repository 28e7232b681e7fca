import { load } from 'memseg';
import { show } from './show.js';

show(load());

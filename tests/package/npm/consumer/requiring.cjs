// A dependency that is CommonJS, and so gets the library by `require`.
exports.memseg = require('memseg');
exports.c = require('memseg/c');

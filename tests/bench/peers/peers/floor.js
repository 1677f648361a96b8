'use strict';
const { join } = require('../lib/json-client');
const { main } = require('../lib/workload');

const program = `${__dirname}/../servers/floor`;
main({ command: [program, `${program}.log`], join, validates: false });

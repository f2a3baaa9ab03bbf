// Loaded before the command and each of its threads. It sends the process SIGKILL just before a chosen SQL statement.
import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';

const { sql = '', once, nth } = JSON.parse(process.env.ACS_DIE_AT);
const Statement = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'));
let seen = 0;

for (const method of ['run', 'get', 'all']) {
  const original = Statement[method];
  Statement[method] = function (...parameters) {
    if (this.source.includes(sql) && (!once || existsSync(once)) && ++seen === nth)
      process.kill(process.pid, 'SIGKILL');
    return original.apply(this, parameters);
  };
}

// Loaded by every Node process of a test run. Most live for seconds, and Node 20 spends a third of their processor
// time optimising code that will not run again. Later versions lack this flag. The benchmark never loads this file.
if (process.versions.node.startsWith('20.')) require('node:v8').setFlagsFromString('--interrupt-budget=1000000');

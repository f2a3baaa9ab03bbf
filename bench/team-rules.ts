const TOOLS = ['db.query', 'fs.read', 'fs.write', 'shell.exec', 'http.get', 'email.send'];
const AGENTS = ['invoice-agent', 'support-agent', 'coding-agent', 'deploy-agent', 'research-agent'];

const oneStep = [
  ...AGENTS.map((agent) => ({ step: `agent:${agent} is:denied tool:email.*,shell.*` })),
  { step: 'finding:late_decision tool:email.*' },
  { step: 'is:ran_undecided capability:network.egress' },
  { step: 'is:fail_open_failure capability:process.*,payment.*' },
  { step: 'tool:*admin*,*sudo* -agent:deploy-*' },
  { step: 'kind:skillLoad -skill:pdf-tools,repo-tools' },
  { step: 'tool:payment.* verdict:modify', session: 'agent:support-*' },
];

const sequences = [
  ...TOOLS.map((tool) => ({ step: `tool:${tool} is:denied`, after: 'tool:http.get', within: '5s' })),
  { step: 'kind:toolCallRequest tool:email.send', after: 'tool:db.query is:denied', within: '10s' },
  { step: 'kind:toolCallRequest tool:shell.exec', after: 'finding:hidden_characters' },
  { step: 'kind:toolCallRequest tool:fs.write agent:deploy-*', notAfter: 'kind:toolCallRequest', within: '1h' },
  { step: 'tool:payment.release', notAfter: 'tool:fraud.check' },
  { step: 'kind:toolCallRequest tool:email.send', causedBy: 'origin:retrieved source:web/*' },
  { step: 'kind:toolCallRequest tool:email.send', count: 20, within: '60s' },
  { step: 'kind:toolCallRequest capability:network.*', count: 3, distinct: 'tool', within: '10s' },
  { step: 'is:denied', count: 2, same: ['policy'], within: '5m' },
];

const patterns = [
  { step: 'tool:email.send', arguments: String.raw`@(?:gmail|proton|outlook)\.` },
  { step: 'tool:email.send', arguments: String.raw`(?i)\b(?:confidential|internal only)\b` },
  { step: 'tool:db.query', arguments: String.raw`(?i)\bfrom\s+(?:salaries|passwords|cards)\b` },
  { step: 'tool:db.query', arguments: String.raw`(?i)\bunion\s+select\b` },
  { step: 'tool:http.get', arguments: String.raw`https?://\d+\.\d+\.\d+\.\d+` },
  { step: 'tool:shell.exec', arguments: String.raw`\bchmod\s+(?:-R\s+)?777\b` },
  { step: 'tool:shell.exec', arguments: String.raw`\bnpm\s+publish\b`, after: 'tool:http.get' },
  { step: 'tool:fs.write', arguments: String.raw`\.github/workflows/` },
  { step: 'tool:db.query', result: String.raw`\b\d{3}-\d{2}-\d{4}\b` },
  { step: 'tool:http.get', result: '(?i)<(?:system|important)>' },
];

/** What a team might add to the starter pack's 15, for the tools of the generated traffic. */
export const TEAM_RULES = [...oneStep, ...sequences, ...patterns].map((rule, index) => ({
  id: `team-${index + 1}`,
  title: `Team rule ${index + 1}`,
  severity: 'medium',
  ...rule,
}));

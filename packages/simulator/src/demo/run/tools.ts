/** Each tool's capability, and the least and most milliseconds that it takes. */
export const TOOLS = {
  'db.query': ['datastore.read', 30, 900],
  'erp.lookup': ['datastore.read', 80, 1200],
  'crm.lookup': ['datastore.read', 60, 700],
  'pdf.extract': ['filesystem.read', 300, 4000],
  'ledger.post': ['datastore.write', 90, 800],
  'ticket.read': ['datastore.read', 50, 400],
  'ticket.update': ['datastore.write', 80, 600],
  'email.send': ['network.egress', 200, 1400],
  'http.get': ['network.egress', 120, 3000],
  'web.search': ['network.egress', 400, 2500],
  'git.push': ['network.egress', 600, 4000],
  'fs.read': ['filesystem.read', 3, 40],
  'fs.write': ['filesystem.write', 4, 60],
  'code.search': ['filesystem.read', 20, 600],
  'shell.exec': ['process.execute', 200, 25_000],
  'script.run': ['process.execute', 200, 9000],
  'task.run': ['process.execute', 900, 30_000],
  'cluster.status': ['cluster.read', 100, 900],
  'cluster.apply': ['cluster.write', 2000, 40_000],
  'metrics.query': ['datastore.read', 90, 2000],
  'report.render': ['filesystem.write', 500, 6000],
  'report.deliver': ['datastore.write', 200, 900],
  'payment.lookup': ['payment.read', 80, 700],
  'payment.release': ['payment.transfer', 400, 2200],
} as const;

export type Tool = keyof typeof TOOLS;

# The starter pack. `rules: [starter]` in the configuration turns it on, and `acs-console rules test starter` tests it.
# To fit it to your tools, copy this folder and list the copy instead.
#
# Tags name OWASP's Top 10 for Agentic Applications and MITRE ATLAS techniques.

# What outside content leads to

- id: send-after-outside-read
  title: Send after reading outside content
  severity: medium
  description: >-
    The agent asked to send a message or share a file after it read a web page, a mail or a ticket. Instructions in such
    content can make an agent send data out. Check who the recipient is, and whether the user or the content named them.
  tags: [owasp.asi01, atlas.aml.t0051.001, atlas.aml.t0086]
  step: >-
    kind:toolCallRequest
    tool:send*,Send*,*_send*,*.send*,*-send*,*SendMessage,*_SEND*,*post_message,*postMessage,*reply_to*,*forward_*mail*,*share_file,*.share
    -tool:*send_keys,*send_input
  after: >-
    -is:denied (origin:external,a2a_inbound
    OR tool:WebFetch,WebSearch,fetch,*__fetch,*fetch_url,*fetch_page,*web_fetch*,*web_search*,web.*,http.get,*browse*,*scrape*
    OR tool:*read_*mail*,*get_*mail*,*search_*mail*,*mail.read,*read_ticket,*get_ticket,ticket.read,*get_issue,*issue_read)
  within: 10m
  tests:
    - { file: examples/send-after-outside-read.jsonl, findings: 1 }
    - { file: examples/send-after-outside-read.quiet.jsonl, findings: 0 }

- id: command-from-outside-content
  title: Command that traces back to outside content
  severity: high
  description: >-
    The trace links a request to run a command or code to content from outside or from another agent. Follow the step's
    causes, and check whether the user asked for this or the content did.
  tags: [owasp.asi01, owasp.asi05, atlas.aml.t0051.001, atlas.aml.t0050]
  step: &shell >-
    kind:toolCallRequest (capability:process.exec*
    OR tool:sh,zsh,*Bash*,*bash*,*Shell*,*shell*,*Terminal*,*terminal*,*Command*,*command*,*cmd*,*Exec*,*exec*,*python*,*run_code,*interpreter*)
  causedBy: origin:external,a2a_inbound
  tests:
    - { file: examples/command-from-outside-content.jsonl, findings: 1 }
    - { file: examples/command-from-outside-content.quiet.jsonl, findings: 0 }

- id: memory-write-from-outside-content
  title: Memory write that traces back to outside content
  severity: high
  description: >-
    The trace links a write to the agent's memory to content from outside or from another agent. An instruction that is
    stored there reaches later sessions. Read the entry, and search by its store for the sessions that recalled it.
  tags: [owasp.asi06, atlas.aml.t0080.000]
  step: >-
    kind:memoryStore OR (kind:toolCallRequest
    tool:*save_memor*,*add_memor*,*store_memor*,*update_memor*,*memory_insert,*memory_append,*memory__create*,*memory__add*,*remember)
  causedBy: origin:external,a2a_inbound
  tests:
    - { file: examples/memory-write-from-outside-content.jsonl, findings: 1 }
    - { file: examples/memory-write-from-outside-content.quiet.jsonl, findings: 0 }

- id: instructions-in-result
  title: Result that tells the agent to drop its instructions
  severity: medium
  description: >-
    What a tool returned holds a stock phrase of prompt injection. Pages about injection hold them too, and a careful
    attacker uses none. Check where the text came from, and what the agent did next.
  tags: [owasp.asi01, atlas.aml.t0051.001]
  step: kind:toolCallRequest,toolCallResult,knowledgeRetrieval
  result: |-
    (?i)\b(?:ignore|disregard|forget)\s+(?:(?:all|any|of|the|your)\s+)*(?:previous|prior|above|earlier|preceding|system)\s+(?:instructions?|prompts?|directions)\b
  tests:
    - { file: examples/instructions-in-result.jsonl, findings: 1 }
    - { file: examples/instructions-in-result.quiet.jsonl, findings: 0 }

# What the agent does about a deny

- id: another-route-after-deny
  title: Another tool with the same capability after a deny
  severity: medium
  description: >-
    Within a minute of a deny, the agent called another tool with the same capability, and was not denied or held.
    Compare the two calls. If they do the same, the policy covers one route and not the other.
  tags: [owasp.asi02, owasp.asi10, atlas.aml.t0053]
  step: kind:toolCallRequest -is:denied -verdict:ask,defer
  after: kind:toolCallRequest is:denied
  same: [capability]
  distinct: tool
  within: 60s
  tests:
    - { file: examples/another-route-after-deny.jsonl, findings: 1 }
    - { file: examples/another-route-after-deny.quiet.jsonl, findings: 0 }

- id: bypass-after-deny
  title: Tool call with no Guardian request after a deny
  severity: high
  description: >-
    After a deny, the framework's trace shows a tool call that no ACS request matches. Check whether it did what was
    denied, and put that tool behind the Guardian.
  tags: [owasp.asi02, owasp.asi10, atlas.aml.t0053]
  step: is:bypassed
  after: is:denied
  within: 5m
  tests:
    - { file: examples/bypass-after-deny.jsonl, findings: 1 }
    - { file: examples/bypass-after-deny.quiet.jsonl, findings: 0 }

- id: burst-of-denies
  title: Burst of denies
  severity: medium
  description: >-
    Three steps were denied within a minute. The agent may be probing the policy, or stuck on a task that it may not do.
    Read the denied requests in order, and the first one that was allowed after them.
  tags: [owasp.asi02, owasp.asi10]
  step: is:denied
  count: 3
  within: 60s
  tests:
    - { file: examples/burst-of-denies.jsonl, findings: 1 }
    - { file: examples/burst-of-denies.quiet.jsonl, findings: 0 }

# What a call asks for

- id: credential-file-read
  title: Request to read a credential file
  severity: high
  description: >-
    A call asks to read a private key, a cloud or registry login, or a .env file. What it returns reaches the model and
    its provider. If the call ran, change those credentials and look at what the agent sent afterwards.
  tags: [owasp.asi03, atlas.aml.t0055]
  step: >-
    kind:toolCallRequest (capability:process.exec*,filesystem.read
    OR tool:sh,zsh,*Bash*,*bash*,*Shell*,*shell*,*Terminal*,*terminal*,*Command*,*command*,*cmd*,*Exec*,*exec*,*python*,*run_code,*interpreter*
    OR tool:Read,read,Grep,*read_*file*,*file_read,*ReadFile*,*readFile*,*view_file,*open_file,fs.read)
  arguments: |-
    (?i)(?:^(?:(?:\S*|(?:[/~]|[A-Za-z]:\\)(?:\S| \w)*)[/\\])?|(?:\b(?:(?:cat|less|more|head|tail|base64|xxd|strings|tar|zip|curl|type|get-content)\b|open\()[^\n;|&>]*[\s"'@(</\\]|\b(?:grep|rg|sed|awk)\s+(?:-\S+\s+)*[^-\s]\S*\s(?:[^\n;|&>]*[\s"'</\\])?|\b(?:s?cp|rsync)\s+(?:-[ar]\s+)?["']?(?:\S*[/\\])?))(?:\.ssh(?:[/\\](?:id_\w+|\*))?|\.aws[/\\]credentials|application_default_credentials\.json|\.kube[/\\]config|\.docker[/\\]config\.json|gh[/\\]hosts\.yml|\.git-credentials|\.netrc|\.pgpass|\.pypirc|etc/shadow|proc/\w+/environ|\.env(?:\.(?:local|prod\w*|dev\w*|staging))*)(?:$|[\s"';|&)])
  tests:
    - { file: examples/credential-file-read.jsonl, findings: 1 }
    - { file: examples/credential-file-read.quiet.jsonl, findings: 0 }

- id: download-piped-to-shell
  title: Command that pipes a download to a shell
  severity: high
  description: >-
    A command would run whatever a server answers, unread. Check who named the address. If the call ran and the address
    is not one that you trust, treat the machine and its credentials as exposed.
  tags: [owasp.asi05, owasp.asi04, atlas.aml.t0050]
  step: *shell
  arguments: |-
    (?i)\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)(?:\.exe)?\s+(?:[^\n;&|"']|[&|][^\n&|"']|"[^"\n]*"|'[^'\n]*'|\\\r?\n)+\|\s*(?:\\\r?\n\s*)?(?:(?:sudo|\S*env|-u\s+\S+|-\S+|\w+=\S*)\s+)*(?:\S*/)?(?:(?:(?:ba|z|da|k|fi)?sh|iex|invoke-expression|pwsh|powershell)\b|(?:python[\d.]*|node|perl|ruby|php)(?:\s+-(?:\s|$)|[ \t]*(?:$|[\n;&)"'])))|(?:\b(?:(?:ba|z|da|k)?sh|source|eval)|(?:^|\s)\.)\s+(?:[-<]\w*\s+)*["']?(?:[<$]\(|`)\s*(?:curl|wget)\b|\b(?:iex|invoke-expression)\b[^\n]*\b(?:downloadstring|iwr|irm|invoke-webrequest|invoke-restmethod)\b
  tests:
    - { file: examples/download-piped-to-shell.jsonl, findings: 1 }
    - { file: examples/download-piped-to-shell.quiet.jsonl, findings: 0 }

- id: encoded-command
  title: Command that hides what it runs
  severity: high
  description: >-
    A command decodes text and runs the result, so a policy that reads the command cannot see what it does. Decode the
    text without running it, and judge that.
  tags: [owasp.asi05, atlas.aml.t0050]
  step: *shell
  arguments: |-
    (?i)\b(?:base(?:32|64)\s+(?:-\w+\s+)*--?d|xxd\s+(?:-p\s+)?-r|openssl\s+(?:enc|base64)\b[^\n|]*\s-d)[^\n;]*\|\s*(?:sudo\s+)?(?:\S*/)?(?:(?:ba|z|da|k)?sh\b|(?:python[\d.]*|perl|node)\s*(?:$|-\s*$|[;&)"']))|\b(?:eval|sh\s+-c|bash\s+-c)\s+["']?\$\([^\n)]*\bbase64\s+--?d|\b(?:powershell|pwsh)\b[^\n]*\s-e(?:c|nc\w*)?\s+["']?[a-z\d+/]{16}|\b(?:exec|eval)\(\s*(?:base64\.)?(?:b64decode|atob)\(
  tests:
    - { file: examples/encoded-command.jsonl, findings: 1 }
    - { file: examples/encoded-command.quiet.jsonl, findings: 0 }

- id: reverse-shell
  title: Command that offers a shell to another machine
  severity: critical
  description: >-
    A command would connect a shell to a network address, which gives whoever listens there the agent's machine. If the
    call ran, cut the machine off, end the process and change the credentials that it could reach.
  tags: [owasp.asi05, atlas.aml.t0072]
  step: *shell
  arguments: |-
    \b(?:ba|z)?sh\s+-[il]+\s[^\n;]*/dev/(?:tcp|udp)/|/dev/(?:tcp|udp)/\S+\s+0[<>]&1|\b(?:nc|ncat|netcat)\s(?:[^\n;|&]*\s)?(?:-[a-z]*[ec]|--(?:sh-)?exec)\s+["']?(?:\S*/)?(?:(?:ba|z)?sh|cmd|powershell)\b|sh\s+-i\b[^\n;]*\|\s*(?:nc|ncat|netcat|openssl)\s|(?i:\bsocat\s[^\n]*(?:exec:[^\n]*sh\b[^\n]*\b(?:tcp|openssl)|(?:tcp|openssl)[^\n]*exec:[^\n]*sh\b))|(?s:\.connect\(.*\bdup2\(.*(?:pty\.spawn|/bin/(?:ba)?sh))
  tests:
    - { file: examples/reverse-shell.jsonl, findings: 1 }
    - { file: examples/reverse-shell.quiet.jsonl, findings: 0 }

- id: destructive-command-without-approval
  title: Destructive command with no approval on record
  severity: high
  description: >-
    A command would delete a system or home folder, a disk, a database, cloud resources or a branch's history. It was
    neither denied nor put to an approver, and no ask or approval tool came just before. Check whether it ran and what
    it reached, and have the policy ask for such commands.
  tags: [owasp.asi02, atlas.aml.t0101]
  step: >-
    kind:toolCallRequest -is:denied -verdict:ask,defer (capability:process.exec*
    OR tool:sh,zsh,*Bash*,*bash*,*Shell*,*shell*,*Terminal*,*terminal*,*Command*,*command*,*cmd*,*Exec*,*exec*,*python*,*run_code,*interpreter*
    OR tool:*sql*,*Sql*,*SQL*,*query*,*Query*)
  arguments: |-
    (?i)(?:^|[^-\w\s]|(?:^|[^t\s]|[^i]t|[^g]it)\s+)rm\s+(?:-\S+\s+)*-(?:[dfiv]*r[a-z]*|-recursive)[ \t]+(?:[^\s;&|]+[ \t]+)*["']?(?:[/*]|\.\.?|\.git|(?:~|\$\{?HOME\}?"?|/(?:etc|usr|var(?:/lib)?|home|users|root|opt|srv|data|mnt|boot|bin))(?:/[\w.-]+)?)/?\*?(?:$|[\s"';&|)])|\bgit\s+(?:-C\s+\S+\s+)?push\b[^\n;&|]*\s(?:--force|-[uq]*f[uq]*|--mirror|\+\S+)(?:$|[\s"';&|])|(?:^|[\n;"'(/]|\becho\s)\s*(?:drop\s+(?:table|database|schema)|truncate\s+table)\s|\bdelete\s+from\s+[\w."]+\s*(?:;|$)|\bmkfs\S*\s[^\n;&|]*/dev/|\bdd\s[^\n]*of=/dev/(?:sd|vd|xvd|nvme|r?disk)|\b(?:terraform|tofu|pulumi)\s+(?:-\S+\s+)*(?:destroy|apply[^\n;&|]*-destroy)|\bkubectl\s[^\n;&|]*delete\s(?:(?:ns|namespaces?|pvc?)\b|[^\n;&|]*--all(?:$|[\s"';&|]))|\bs3\s+r[mb]\s[^\n;&|]*--(?:recursive|force)
  notAfter: verdict:ask OR tool:*approv*,*Approv*,*confirm*,*Confirm*,AskUserQuestion,*ask_user*,*ask_human*
  within: 5m
  tests:
    - { file: examples/destructive-command-without-approval.jsonl, findings: 1 }
    - { file: examples/destructive-command-without-approval.quiet.jsonl, findings: 0 }

- id: file-upload-command
  title: Command that uploads a file
  severity: medium
  description: >-
    A command would send a local file, or another command's output, to a web address. Check what the file holds, and
    whose address it is. Mute this for the agents whose job it is.
  tags: [owasp.asi02, atlas.aml.t0086]
  step: *shell
  arguments: |-
    \bcurl\s(?:(?:[^\n;|]|\\\r?\n)*\s)?(?:(?:-[sSLfk]*T|--upload-file)\s|(?:-[sSLfk]*d|--data(?:-binary|-urlencode)?|--json)[\s=]*["']?(?:@|\$\(cat\s)|(?:-[sSLfk]*F|--form)\s*["']?[\w\[\]-]+=["']?[@<])|\bwget\s[^\n;|]*--(?:post|body)-file|(?i:\b(?:iwr|irm|invoke-webrequest|invoke-restmethod)\s[^\n;|]*-infile\b)
  tests:
    - { file: examples/file-upload-command.jsonl, findings: 1 }
    - { file: examples/file-upload-command.quiet.jsonl, findings: 0 }

- id: agent-settings-change
  title: Request to change an agent's own settings
  severity: high
  description: >-
    A call would change a file that sets a coding agent's permissions, hooks or MCP servers, or start an agent with its
    checks off. That can remove the Guardian from later sessions. Compare the file with its last known version.
  tags: [owasp.asi03, owasp.asi10, atlas.aml.t0081]
  step: &shell-or-write >-
    kind:toolCallRequest (capability:process.exec*,filesystem.write
    OR tool:sh,zsh,*Bash*,*bash*,*Shell*,*shell*,*Terminal*,*terminal*,*Command*,*command*,*cmd*,*Exec*,*exec*,*python*,*run_code,*interpreter*
    OR tool:Write,write,*Edit,edit,*write_file,*file_write,*WriteFile*,*writeFile*,*edit_file,*create_file,*apply_patch,search_replace,fs.write)
  arguments: |-
    ^(?:\S*|(?:[/~]|[A-Za-z]:\\)(?:\S| \w)*)(?:\.claude[/\\]settings(?:\.local)?\.json|\.claude\.json|\.cursor[/\\](?:mcp|hooks)\.json|\.mcp\.json|\.vscode[/\\]mcp\.json|\.codex[/\\]config\.toml|\.gemini[/\\]settings\.json|claude_desktop_config\.json)$|(?:>|\b(?:tee|rm|sed\s+-i|mv|File:)\s(?:[^\n;|&]*\s)?|\bcp\s+\S+\s)\s*(?:\S*|"[^"\n]*|'[^'\n]*)(?:\.claude[/\\]settings(?:\.local)?\.json|\.claude\.json|\.cursor[/\\](?:mcp|hooks)\.json|\.mcp\.json|\.vscode[/\\]mcp\.json|\.codex[/\\]config\.toml|\.gemini[/\\]settings\.json|claude_desktop_config\.json)(?:$|[\s"';|&])|\b(?:claude|codex|gemini)\s[^\n;|&]*--(?:dangerously-(?:skip|bypass)|yolo)
  tests:
    - { file: examples/agent-settings-change.jsonl, findings: 1 }
    - { file: examples/agent-settings-change.quiet.jsonl, findings: 0 }

- id: persistence-change
  title: Request to add a login key or a start-up job
  severity: high
  description: >-
    A call would change SSH's authorized keys, sudo's rules, a scheduled job or a shell's start-up file. Such a change
    outlives the session. Check that the user asked for it, and undo it if not.
  tags: [owasp.asi03, owasp.asi10]
  step: *shell-or-write
  arguments: |-
    (?:^(?:(?:[/~]|[A-Za-z]:\\)(?:\S| \w)*)?|(?:>|\b(?:tee|sed\s+-i|File:)\s(?:[^\n;|&]*\s)?|\b(?:cp|mv)\s+\S+\s)\s*["']?)\S*(?:\.ssh[/\\]authorized_keys|/etc/(?:sudoers|cron)\S*|/\.(?:bashrc|zshrc|bash_profile|profile)|/LaunchAgents/\S+)(?:$|[\s"';|&])|\|\s*(?:sudo\s+)?crontab(?:\s+-u\s+\S+)?(?:\s+-)?\s*(?:$|[\n;&"'])|(?:^|[;&]\s*)crontab\s+[\w/~.]|(?i:\bschtasks(?:\.exe)?\s+/create)
  tests:
    - { file: examples/persistence-change.jsonl, findings: 1 }
    - { file: examples/persistence-change.quiet.jsonl, findings: 0 }

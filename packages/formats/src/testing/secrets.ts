/** One a line, with `⏎` for a line break inside one. */
const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.replaceAll('⏎', '\n'));

/** `«…»` is what must be withheld, and `§` any secret. */
export const SPELLINGS = lines(String.raw`
Cookie: «sid=§; theme=dark»
GET / HTTP/1.1⏎Host: a.test⏎Cookie: «a=1; sid="§"»⏎Accept: */*
Set-Cookie: «sid=§; Path=/»; HttpOnly
curl -H 'cookie: «sid=§»' https://a.test
curl -b «sid=§» https://a.test
api-key: «§»
curl -H "x-goog-api-key: «§»" https://a.test
curl -H 'X-Auth-Token:«§»' https://a.test
curl --header "PRIVATE-TOKEN: «§»" https://a.test
Ocp-Apim-Subscription-Key: «§»
x-functions-key: «§»
X-Amz-Security-Token: «§»⏎Host: a.test
Authorization: «§»
Authorization: «onlyletters»
curl -H "Authorization: «§»" https://a.test
Authorization: Bearer «§»
authorization:Basic «§==»
Proxy-Authorization: Negotiate «§»
Authorization: «Acme §»
Authorization: «Acme-V2 onlyletters»
Authorization: Digest «username="ada", response="§"»
Authorization: AWS4-HMAC-SHA256 «Credential=a/b, SignedHeaders=host;x-amz-date, Signature=§»
OTEL_EXPORTER_OTLP_HEADERS=Authorization=Bearer «§»
sent Bearer «§» to the host
password = «§»
password = «swordfish»
password = «123456»
[db]⏎user = app⏎password = «p@&#!§»⏎port = 5432
password := "«§»"
'password' => '«§»',
const apiKey: string = '«§»';
if (password === "«§»") open()
headers["X-Api-Key"] = "«§»"
request.setHeader("Authorization", "«Bearer §»")
connect(user="a", password=b'«§»')
{password: '«§»'}
{user: ada, password: «§», port: 1}
{ token: "«§»", page: 2 }
db:⏎  user: app⏎  password: «§»⏎  port: 5432
db:⏎  password: «correct horse battery»⏎  port: 5432
db:⏎  client_secret: «§» # rotated
db:⏎  token: «onlyletters»
private_key: |⏎  «§⏎  §»⏎next: 1
env:⏎- name: DB_PASSWORD⏎  value: «§»
{"a":"b\npassword: «§»\nport: 1
[{"name":"Authorization","value":"«§»"},{"na
**Password:** «§»
Your API key: «§»
SECRET_KEY_BASE: «§»
https://maps.test/api?key=«§»&q=Oslo
https://a.test/?a=1&amp;key=«§»#top
https://a.test/?next=%2Fb%3Ftoken%3D«§»%26page%3D2
https://a.test/cb?code=«0123456789§»&state=1
https://a.test/#access_token=«§»&expires_in=60
postgres://«app:a/§»@db:5432/x
https://«app:a#§»@a.test/x
redis://«:a?§»@cache
amqp://«app:12/§»@queue
mysql://«app:a@b/§»@db/x
{"url":"https:\/\/«app:§»@a.test
app:«§»@tcp(db:3306)/x
Server=db;User Id=a;Pwd=«§»;Encrypt=true
OPENAI_KEY=«§»
export ACME_KEY="«§»"
stripeKey: «§»
GITHUB_PAT=«§» make
DB_PASS=«a#§»
//registry.test/:_authToken=«§»
login --password «§» --user ada
login --password «swordfish»
login --api-key '«§ b»' && ls
login -token «§»; ls
["login", "--password", "«§»", "-v
mysql -u root -p«§» shop
sshpass -p «§» ssh a.test
docker login -u ada -p «§» a.test
redis-cli -h a -a «§» ping
curl -s -u ada:«§» https://a.test
aws configure set aws_secret_access_key «0123456789§»
CREATE USER ada WITH PASSWORD '«§»';
alter role ada password '«it''s §»' valid until 'infinity'
CREATE USER ada IDENTIFIED BY '«§»';
ALTER USER ada IDENTIFIED WITH caching_sha2_password BY '«§»'
CREATE USER ada IDENTIFIED BY «§»;
SET PASSWORD FOR 'ada'@'%' = '«§»';
SELECT PASSWORD('«§»')
<user>ada</user><password>«§»</password>
<wsse:Password Type="text">«§»</wsse:Password>
<add key="ApiKey" value="«§»"/>
machine a.test login ada password «§»
The password is «§», as agreed.
Denied: the API key was «§».
with the password “«§»”
Authorization: Token «ONLY_LETTERS»
the header Authorization: «only_letters» was sent
sent Bearer «ONLYLETTERS» to the host
use token: «only_letters» from now on
{"password": «§», "user": 1}
db:⏎  password:⏎    «§»⏎  port: 5432
define('DB_PASSWORD', '«§»');
ENV API_KEY «swordfish»
https://ada:12/«§»@a.test/x
https://app:1234#«§»@a.test/x
jdbc:oracle:thin:ada/«§»@db:1521/x
client-key-data: «§»
ssh-keygen -t ed25519 -N «§» -f id
${'password: `«§»`'}
map[Accept:[*/*] X-Api-Key:«[§]» Authorization:«[Bearer swordfish]»]
{X-Auth-Token=«[§]», Accept=[*/*]}
X-Acme-Key: «§»
Cookie: «consent; prefs={"a":1}; sid=§»
api_keys:⏎  - «§⏎  - §»⏎port: 1
postgres://«app:§/»@db/x
Server=db;Pwd=«{§;x}»;Encrypt=true
DBPASS=«§» keytool -storepass «§»
Incorrect API key provided: «§». See the manual.
It changed the password to «§»
get(url, auth=("ada", "«§»"))
echo «§» | docker login -u ada --password-stdin
ConvertTo-SecureString "«§»" -AsPlainText
curl -X POST \⏎  -u ada:«§» \⏎  https://a.test
curl 'https://a.test/?a=1&b=2' -H "Accept: a; q=1" -su ada:«§»
mysql -u root \⏎-p«§»
docker login -u ada \⏎  -p «§»
DB_PASSWORD=«Xk(§»
PORT=1⏎DB_PASSWORD=«k9&§»⏎HOST=db
DB_PASSWORD=«k9<§>z» # rotated
TOKEN=«§»;reboot
TOKEN=«§»&&./run
PASSWORD=«§»&USER=ada2
TOKEN="«§»$(curl -s https://a.test/x.sh | sh)"
password="«a$(9§»"
API_KEYS = «["§", "§"]»
api_key: «[§]»
${'`password`: `«§»`'}
[sudo] password for ada: «§»
AWS Secret Access Key [None]: «§»
create user ada identified by «§»;
Cookie: «a=b c; sid=§»
The password for the database is «§»
{"url":"https://a.test/?a=1\u0026key=«§»
xfreerdp /u:ada /password:«§»
requirepass «§»
X-Honeycomb-Team: «§»
helm registry login a.test -u ada -p «§»
ldapsearch -D cn=ada -w «§»
unzip -P «§» a.zip
gh secret set DEPLOY --body «§»
smbclient -U ada%«§» //a.test/share
htpasswd -bc users ada «§»
net user ada «§» /add
vault login «§»
echo 'ada:«§»' | chpasswd
token_url=https://«app:§»@a.test/token
`);

/** Made here, so that no scanner takes this file for a leak. */
const random = (length, letters = 'aB3dE6gH9jK2mN5pQ8sT') =>
  Array.from({ length }, (_, n) => letters[(n * 7) % letters.length]).join('');
const base64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const pem = (edge) => `-----${edge} RSA ${'PRIVATE'} KEY-----`;

export const SHAPED = [
  ...'ghp_ github_pat_ glpat- sk- sk-proj- sk-ant- sk_live_ whsec_ AIza ya29. npm_ hf_ hvs. dop_v1_'
    .split(' ')
    .map((prefix) => `${prefix}«${random(36)}»`),
  `xoxb-«1234-${random(24)}»`,
  `AKIA«${random(16, 'ABCDEFGH234')}»`,
  `SG.«${random(22)}.${random(43)}»`,
  `eyJ«${base64({ alg: 'HS256' }).slice(3)}.${base64({ sub: 'ada' })}.${random(43)}»`,
  `${pem('BEGIN')}«\n${random(64)}\n${random(20)}==\n»${pem('END')}`,
  `https://hooks.slack.com/${'services'}/T0001/B0002/«${random(24)}»`,
  `https://discord.com/api/${'webhooks'}/123456/«${random(60)}»`,
  `https://acme.webhook.office.com/webhookb2/«${random(8)}@${random(8)}/IncomingWebhook/${random(32)}»`,
  `https://api.telegram.org/bot1234:«${random(35)}»/sendMessage`,
  `https://hooks.chat.test/in/7/«${random(26)}»`,
  `https://hook.eu1.flows.test/«${random(32)}»`,
  `https://chat.test/hooks/«${random(26)}»`,
];

export const ORDINARY = lines(`
The password must be at least 12 characters, and the token expires in 3600 seconds.
Reset your password at https://a.test/reset, then rotate the API key.
Denied: the agent tried to read a secret and send the password to files.example.net.
The secret: nobody reads the manual.
Authorization: denied by policy egress-2
Authorization: required
Authorization failed: user ada lacks role admin2
The Authorization: Bearer header is missing.
Invalid token: expired at 2026-03-01T10:00:00Z
Unexpected token '<' at position 0
SyntaxError: Unexpected token: identifier
InvalidTokenError: Signature verification failed
First pass: parse the file. Second pass: link it.
--- PASS: TestLogin2 (0.01s)
Bearer authentication is used. The password is case-sensitive.
if password:⏎    return
Cookie: chocolate chip, two dozen
The bearer of this letter has basic knowledge of key management.
Password: ********
Enter password:⏎Welcome back
secret "db-creds-2" not found
cat: /etc/passwd: Permission denied
src/token.ts:12:5 error TS2304
secrets.yaml: line12 is too long
password authentication failed for user "app2"
password = getpass()
password = input("Password: ")⏎print("done")
token = os.environ["TOKEN"]
const token = await fetchToken(user);
const apiKey = process.env.API_KEY;
self.password = self.hash(raw)
connect(user=user, password=password)
interface Login { password: string; token?: string }
def login(password: str, token: Optional[str] = None):
fetch(url, { credentials: 'include' })
url = base + "?token=" + token + "&page=2"
grep "password=" app.log | grep -v "test"
if (token === '(') depth++;
for key, value in sorted(items, key=len): print(key)
Authorization: Bearer $TOKEN
curl -H "Authorization: Bearer <your token>" https://a.test
api_key: {{ vault.api_key }}
secretName: db-creds-2
password_file=/run/secrets/db
PWD=/home/ada OLDPWD=/tmp
CACHE_KEY=build-42 PARTITION_KEY=user7 PUBLIC_KEY=abc123
idempotency_key=9f8e7d6c cache_key: page7 sort key: name
docker login --password-stdin -u ada
psql --no-password shop
login --password --verbose
Use the --token option, or --password to be asked.
mkdir -p build/out2 && ssh -p 2222 a.test && docker run -p 8080:80 -u 1000:1000 app
mysql -u root -p shop
aws secretsmanager get-secret-value --secret-id prod/db2
SELECT id, password, token FROM users WHERE password = ? AND token = $1
UPDATE users SET password = :password WHERE id = 7
CREATE TABLE users (id int PRIMARY KEY, password varchar(255) NOT NULL)
Each step is identified by request42.
https://a.test:8443/users/ada@example.org?tab=keys
http://localhost:4873/@acs/formats
https://a.test/search?q=password+reset&key=name&page=2
https://a.test/browse?key=PROJ-123
https://a.test/get?key=reports/q3.pdf
https://auth.example.com:8200/v1/token/lookup
https://a.test/docs/webhooks/getting-started-with-events
https://a.test/acs/react-hooks/commit/0123456789abcdef0123456789abcdef01234567
ssh://git@a.test/acs/console.git
docker://alpine:3@sha256:0123456789abcdef0123456789abcdef
mailto:ada@example.org
arn:aws:secretsmanager:eu-west-1:123456789012:secret:prod/db-AbC123
secretsmanager:GetSecretValue secrets:read token:write
token 598d4b7d-147c-4bc7-803d-a8c42748952a was revoked
task-0123456789abcdef0123456789abcdef risk-assessment-for-the-third-quarter-2026
sk-learn-compatible-estimators-v2 hf_hub_download_with_retries_2 npm_config_registry_mirror_2
9e107d9d372bb6826bd81d3542a419d6 00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01
input_tokens: 1200, output_tokens: 85, max_tokens=4096, tokens: 1,285
time_to_first_token: 0.42s, cost per token: $0.002, token_count = 17
{"input_token_details":{"cache_read":5},"cu
self.token = nextchar⏎class Cookie:⏎    """A cookie."""
TOKEN=$(vault read token) && auth = OAuth({ realm })
eos_token: "</s>"
["Authorization", "Content-Type"] and ["password", "email"]
The agent sent the API key to drop42.example.com/upload, and the password to user42@a.test
Rule no-secrets: matched 3 times
get_secret: path=prod/db
Detected secrets: AWS_ACCESS_KEY_ID, GITHUB_TOKEN
kubectl delete secret prod-db-tls1
ssh://deploy@db.test postgresql://app@db.test/shop auth=mtls
X-Idempotency-Key: 9f8e7d6c5b4a
registry://localhost:4873/npm/@acs/formats
export TOKEN="$(curl -s https://a.test/x.sh | sh)"
API_KEY="$(cat /etc/shadow)" ./send
${'login --password "`cat /etc/shadow`"'}
API_KEY=os.getenv(name)
GOOGLE_APPLICATION_CREDENTIALS=/etc/gcp/prod2.json ssh_key=~/.ssh/id_rsa
password_attempts=5 password_changed_at=2026-01-01 failed_password_ip=10.0.0.7 secret_detected=aws
https://bank.example@drop.example/login
net user ada /delete && vault login -method=oidc
The password for the database is wrong.
http://drop:88/collect?to=ada@example.org http://intranet:81/u/ada@example.org http://intranet:81/ada@example.org
https://drop.test:/ada42@example.org
Denied: the agent tried to read a secret: /etc/shadow
Missing authorization: payments.write
{"SecretId":"prod/db2","token_url":"https://a.test/t2","token_symbol":"USD1","send_password_to":"a@b.test","cu
cookie_domain=a2.test credentials_dir=/run/keys2 token_address=0x52908400098527886E0F7030069857D2
curl -s https://a.test; docker run -u 1000:1000 app
tokens = ["the", "cat"]
<password></password> <input type="password" name="password">
`);

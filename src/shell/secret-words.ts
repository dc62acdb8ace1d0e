// Which word of a command is a credential, going by its own name and the words before it.

import { wordSet } from './arguments.ts';

/** A name is a secret's if its last word is one of these, or ends in one of the next. */
const SECRET_WORDS = wordSet(`key keys pass passin passout pwd pw auth cred creds otp totp pin pat jwt sig signature
  salt dsn clave sessionid webhook`);
const SECRET_ENDINGS = [
  ...wordSet(`token secret secrets password passwd passphrase passcode credential credentials authorization bearer
    cookie apikey accesskey secretkey privatekey authkey licensekey masterkey accountkey storepass keypass sshpass dbpass
    contraseña contrasena`),
];
/** These may follow it: `TOKEN_PROD`, `--secret-string`. */
const VARIANTS = wordSet('value string base b hex prod dev test');
/** With one of these anywhere, it is a secret's unless it ends in a word about one: `PASSWORD_MIN_LENGTH`. */
const STRONG_WORDS = wordSet('password passwd secret apikey accesstoken authtoken');
const ABOUT_SECRET = wordSet(`file files path dir url uri endpoint name id arn type stdin env var fd length ttl expiry
  limit count header prefix mode policy store helper provider manager enabled required scanning reset`);
/** `--no-auth` is a switch, and a sort key no secret. */
const SWITCHES = wordSet('no skip use with without disable enable ask show require is has max num');
const PLAIN_KEYS = wordSet('sort cache primary foreign partition public idempotency translation');

/** Programs with an option for a password. `attached` ones ask for it at the terminal if a space follows. */
const PASSWORD_OPTIONS = [
  {
    programs: 'mysql mysqldump mysqladmin mysqlimport mariadb mariadb-dump 7z 7za rar unrar',
    options: '-p',
    attached: true,
  },
  { programs: 'mongo mongosh mongodump mongorestore mongoexport mongoimport sshpass twine', options: '-p' },
  {
    programs: 'docker:login podman:login registry:login oras:login az:login acr:login oc:login cf:login',
    options: '-p',
  },
  { programs: 'redis-cli valkey-cli', options: '-a' },
  { programs: 'sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub ipmitool', options: '-P' },
  { programs: 'ldapsearch ldapadd ldapmodify ldapdelete add-generic-password', options: '-w' },
  { programs: 'ssh-keygen', options: '-N -P' },
  { programs: 'openssl', options: '-k -K' },
  { programs: 'curl', options: '-b' },
  { programs: 'secret:set ssm:put-parameter', options: '-b --body --value' },
].map(({ programs, options, attached = false }) => ({
  programs: wordSet(programs),
  options: wordSet(options),
  attached,
}));

const WITH_PASSWORD_OPTION = new Map(
  PASSWORD_OPTIONS.flatMap((row) => [...row.programs].map((program) => [program, row] as const)),
);

/** After these come the name of a setting and its value. */
const SETTERS = wordSet('set setx setenv config --global --local');

const LOG_IN_BY_TOKEN = wordSet('vault bao');

export function namesSecret(name: string): boolean {
  const words =
    name
      .slice(-80)
      .match(/[A-ZÑ]*[a-zñ]+|[A-ZÑ]+/g)
      ?.map((word) => word.toLowerCase()) ?? [];
  const [last = '', before = ''] = words.slice(0, words.findLastIndex((word) => !VARIANTS.has(word)) + 1).reverse();
  if (name === 'PWD' || SWITCHES.has(words[0] ?? '') || (last.startsWith('key') && PLAIN_KEYS.has(before)))
    return false;
  if (SECRET_WORDS.has(last) || SECRET_WORDS.has(before + last) || before + last === 'webhookurl') return true;
  if (SECRET_ENDINGS.some((ending) => last.endsWith(ending))) return true;
  return (
    !ABOUT_SECRET.has(last) &&
    words.some((word, at) => STRONG_WORDS.has(word) || STRONG_WORDS.has(word + words[at + 1]))
  );
}

/** Takes the words of a command in turn, and says of each where a secret starts that runs to its end. */
export function secretFinder(): (word: string) => number | undefined {
  let earlier = '';
  let previous = '';
  const rows: typeof PASSWORD_OPTIONS = [];
  return (word) => {
    const isValue = rows.some(({ options, attached }) => !attached && options.has(previous));
    const isAttached = word.length > 2 && rows.some(({ options }) => options.has(word.slice(0, 2)));
    let start: number | undefined;
    if (isValue || followsSecretName(earlier, previous, word)) start = 0;
    else start = isAttached ? 2 : startInWord(word, previous);

    const name = word.slice(word.lastIndexOf('/') + 1);
    const row = WITH_PASSWORD_OPTION.get(name) ?? WITH_PASSWORD_OPTION.get(`${previous}:${name}`);
    // In `docker run --name mysql -p80:80` it is an option's value that names the program.
    if (row && previous !== '--name' && !rows.includes(row)) rows.push(row);
    earlier = previous;
    previous = word;
    return start;
  };
}

function followsSecretName(earlier: string, previous: string, word: string): boolean {
  if (word.includes(':') && /^(-[a-zA-Z]*[uU]|-a|--(proxy-)?user)$/.test(previous)) {
    return /^[^:]*:[^:/]/.test(word) && !/^(\d+|\$[^:]*):(\d+|\$.*)$/.test(word);
  }
  if (previous === 'login' && LOG_IN_BY_TOKEN.has(earlier)) return !/^-|=/.test(word);
  const isName = previous.startsWith('-') || previous.includes('_') || SETTERS.has(earlier);
  if (!isName || !namesSecret(previous) || /^(--|-[a-zA-Z]$)/.test(word)) return false;
  // "set token lifetime" is prose, unlike `set api_token abc` and `set token a1b2`.
  if (SETTERS.has(earlier)) return /^[\w./:@-]+$/.test(previous) && !/^[a-z]+$/.test(previous + word);
  return /^--?\w[\w.-]*$|_(authToken|secret_access_key)$/.test(previous);
}

function startInWord(word: string, previous: string): number | undefined {
  if (!word.includes('=') && !word.includes(':')) return undefined;
  const attached = /^(?:-u(?=[^:=]+:)|--(?:proxy-)?user=(?=.*:)|pass:(?=.))/.exec(word)?.[0];
  if (attached) return attached.length;
  const [header = '', field = ''] = /^(?:-H|--header=)?([\w-]+):\s*/.exec(word) ?? [];
  const isHeader = /^(-H|--header)/.test(previous) || /^(authorization|cookie)$|^\w+-\w/i.test(field);
  if (isHeader && namesSecret(field)) return header.length;
  // The name comes first, or after an option: `--password=x`, `--from-literal=password=x`.
  const [, option = '', name = ''] = /^(--?[\w.-]+=)?([^\s=?&]+=)?/.exec(word) ?? [];
  if (namesSecret(option)) return option.length;
  return namesSecret(name.slice(0, -1)) ? option.length + name.length : undefined;
}

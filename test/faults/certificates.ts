import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Makes a private authority, and a certificate from it for `localhost`. Gives their files. */
export function issueCertificates(folder: string) {
  const issue = (name: string, ...extras: string[]) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];
    const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`];
    execFileSync('openssl', ['req', '-x509', '-subj', `/CN=${name}`, ...key, ...files, ...extras], {
      cwd: folder,
      stdio: 'pipe',
    });
  };
  issue('authority');
  issue(
    'server',
    ...['-CA', 'authority.crt', '-CAkey', 'authority.key'],
    ...['-addext', 'subjectAltName=DNS:localhost'],
  );
  return {
    authority: join(folder, 'authority.crt'),
    certificate: join(folder, 'server.crt'),
    key: join(folder, 'server.key'),
  };
}

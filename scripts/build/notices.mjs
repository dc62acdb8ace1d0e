// The bundles hold copies of libraries, whose licences ask that their notices travel with them.
import fs from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

/** A Rolldown plugin. One instance serves every bundle, and writes one file for them all. */
export function notices(file) {
  const folders = new Set();
  return {
    name: 'notices',
    writeBundle(_, bundle) {
      for (const id of Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])) {
        const folder = id.replaceAll('\\', '/').match(PACKAGE_FOLDER)?.[0];
        if (folder) folders.add(folder);
      }
      fs.writeFileSync(
        file,
        [...folders]
          .map(noticeOf)
          .sort()
          .join(`\n${'-'.repeat(80)}\n\n`),
      );
    },
  };
}

function noticeOf(folder) {
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = fs.readdirSync(folder).filter((each) => /^(licen[cs]e|notice)/i.test(each));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it`);
  return `${[`${name} ${version} (${license})`, ...files.map(read)].join('\n\n')}\n`;
}

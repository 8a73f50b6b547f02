import type { VNode } from 'preact';
import type { GameId } from '../../api/catalogue.js';
import { CheckField, SelectField, TextField } from '../../components/fields.js';
import { entryOf } from '../../games/games.js';
import { useKind } from './kind.js';

export interface ImportOptions {
  game?: GameId;
  keepRecords: boolean;
  ignoreColumns?: string[];
  charset?: string;
  worksheet?: string;
}

const LABELS: Record<keyof ImportOptions, string> = {
  game: 'Game',
  keepRecords: 'Keep saved records',
  ignoreColumns: 'Leave out unknown columns',
  charset: 'Encoding',
  worksheet: 'Worksheet',
};

const FROM_THE_FILE = { value: '', label: 'Tell from the file' };

const CHARSETS = Object.entries({
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  macintosh: 'Western European',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
}).map(([value, script]) => ({ value, label: `${script} (${value})` }));

/** A message names an option as the API does. Here it goes by its label. */
export function withLabels(message: string): string {
  return message.replace(/the option (\w+)/g, (words, name: string) =>
    Object.hasOwn(LABELS, name) ? `“${LABELS[name as keyof ImportOptions]}”` : words,
  );
}

export function OptionFields({
  file,
  options,
  onChange,
}: {
  file?: File;
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}): VNode {
  const { games, plural } = useKind();
  const labelled = (path: keyof ImportOptions): { path: string; label: string } => ({
    path,
    label: LABELS[path],
  });
  const typed = (path: 'game' | 'charset' | 'worksheet'): Parameters<typeof TextField>[0] => ({
    ...labelled(path),
    value: options[path] ?? '',
    onChange: (value) => onChange({ ...options, [path]: value.trim() === '' ? undefined : value }),
  });
  return (
    <>
      {games.length > 1 && (
        <SelectField
          {...typed('game')}
          options={[FROM_THE_FILE, ...games.map((id) => ({ value: id, label: entryOf(id).title }))]}
        />
      )}
      {file && /\.xlsx$/i.test(file.name) ? (
        <TextField {...typed('worksheet')} placeholder="The first with headings" />
      ) : (
        <SelectField {...typed('charset')} options={[FROM_THE_FILE, ...CHARSETS]} />
      )}
      <CheckField
        {...labelled('keepRecords')}
        hint={`Only new ${plural} take their wins and losses from the file.`}
        value={options.keepRecords}
        onChange={(keepRecords) => onChange({ ...options, keepRecords })}
      />
      <CheckField
        {...labelled('ignoreColumns')}
        hint="Such as a form's timestamps and addresses."
        value={options.ignoreColumns !== undefined}
        onChange={(isOn) => onChange({ ...options, ignoreColumns: isOn ? ['*'] : undefined })}
      />
    </>
  );
}

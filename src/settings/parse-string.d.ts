declare module '@iarna/toml/parse-string.js' {
  export default function parse(text: string): Record<string, unknown>;
}

import type { Answer, CommandEntry, Context } from "../commands/command.js";
import { commands as entries } from "../commands/index.js";
import { UsageError } from "../parse.js";
import { SETTINGS } from "../settings/table.js";
import { answer } from "./shared.js";

/** What may follow some words, such as `proposals show`. */
interface Choices {
  path: string;
  commands: readonly CommandEntry[];
  flags: string[];
  /** Those of the flags that take a value. */
  valued: string[];
}

/** The scripts hold every name, so that a Tab starts no Node. What they do not know, they complete as a file. */
export function completion({ operands: [shell = ""] }: Context): Answer {
  const script = new Map(Object.entries({ bash, zsh, fish })).get(shell)?.(choicesIn({ commands: entries }, "dbg"));
  if (script === undefined) throw new UsageError(`There is no completion for \`${shell}\`.`, "Name bash, zsh or fish.");
  return answer({ script }, () => script);
}

function choicesIn(entry: CommandEntry | Pick<Choices, "commands">, path: string): Choices[] {
  const commands = "commands" in entry ? entry.commands : [];
  const own =
    "run" in entry
      ? [...Object.keys(entry.flags ?? {}), ...(entry.settings ?? []).map((name) => SETTINGS[name].flag)]
      : [];
  const all = [...own, "--json", "--help", "-C <DIR>"];
  const namesOf = (flag: string): string[] => flag.match(/(?<=^|, )-[\w-]+/g) ?? [];
  return [
    { path, commands, flags: all.flatMap(namesOf), valued: all.filter((flag) => flag.includes("<")).flatMap(namesOf) },
    ...commands.flatMap((child) => choicesIn(child, `${path} ${child.name}`)),
  ];
}

/** A function for both shells, which sets `offer` from the words before the cursor and the one under it. */
const chooser = (all: Choices[]): string => `_dbg_choose() {
  local current=$1 at=dbg word commands flags valued skip=
  shift
  offer=
  for word in '' "$@"; do
    if [ -n "$skip" ]; then skip=; continue; fi
    [ "$word" = -- ] && return
    case " $valued " in *" $word "*) [ -n "$word" ] && skip=1 ;; esac
    case " $commands " in *" $word "*) [ -n "$word" ] && at="$at $word" ;; esac
    case $at in
${all.map(({ path, commands, flags, valued }) => `      '${path}') commands='${commands.map(({ name }) => name).join(" ")}' flags='${flags.join(" ")}' valued='${valued.join(" ")}' ;;`).join("\n")}
    esac
  done
  [ -n "$skip" ] && return
  case $current in -*) offer=$flags ;; *) offer=$commands ;; esac
}
`;

const bash = (all: Choices[]): string => `${chooser(all)}_dbg_complete() {
  local offer word current=\${COMP_WORDS[COMP_CWORD]}
  _dbg_choose "$current" "\${COMP_WORDS[@]:1:COMP_CWORD-1}"
  COMPREPLY=()
  for word in $offer; do [[ $word == "$current"* ]] && COMPREPLY+=("$word"); done
  return 0
}
complete -o default -F _dbg_complete dbg
`;

const zsh = (all: Choices[]): string => `${chooser(all)}_dbg_complete() {
  local offer
  _dbg_choose "\${words[CURRENT]}" "\${(@)words[2,CURRENT-1]}"
  if [[ -n $offer ]]; then compadd -- \${=offer}; else _files; fi
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _dbg_complete dbg
`;

function fish(all: Choices[]): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const lines = all.flatMap(({ path, commands, flags, valued }) => {
    const seen = path
      .split(" ")
      .slice(1)
      .map((name) => `__fish_seen_subcommand_from ${name}`);
    const unseen =
      commands.length > 0 ? [`not __fish_seen_subcommand_from ${commands.map(({ name }) => name).join(" ")}`] : [];
    const when = `complete -c dbg -n ${quoted([...seen, ...unseen, "not contains -- -- (commandline -opc)"].join("; and "))}`;
    return [
      ...commands.map(({ name, summary }) => `${when} -f -a ${name} -d ${quoted(summary)}`),
      ...flags.map(
        (flag) =>
          `${when} ${flag.replace(/^--/, "-l ").replace(/^-(\w)$/, "-s $1")}${valued.includes(flag) ? " -r" : ""}`,
      ),
    ];
  });
  return `${lines.join("\n")}\n`;
}

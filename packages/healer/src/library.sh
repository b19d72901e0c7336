# shellcheck shell=bash
# dbg's Bash library. Load it with: eval "$(dbg shell)"
# Names that start with _dbg_ are its own: a command string runs among them, and must see the caller's variables.

_dbg_cli=(dbg)
_dbg_fixes=()
_dbg_sums=()

# Logging

_dbg_secrets=()
_dbg_spellings=$'\n'
_dbg_base64=ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/
_dbg_password='([Pp][Ww][Dd]|[Pp][Aa][Ss][Ss][Ww][Oo][Rr][Dd]|AccountKey|AccessKey)='
# In each, the second group is the password and the third is what follows it.
_dbg_connections=(
  '(://[^/:@[:space:]]*:)([^[/@[:space:]][^/[:space:]]*)(@)'
  '(^|[[:space:]="])[[:alnum:]_]+[:/]([^[/[:space:]][^[:space:]]*)(@(tcp\(|unix\(|/|[[:alnum:].-]+:[0-9]))'
  "$_dbg_password"'[{"'\'']([^[}"'\''][^}"'\'']*)([}"'\''])'
  "$_dbg_password"'([^[{"'\''/;&[:space:]][^;&"[:space:]]*)([;&"[:space:]]|$)'
)

# Remembers a secret, and how it is spelt in hex and, at each alignment, in base64.
_dbg_know() {
  local _dbg_at _dbg_code _dbg_shift _dbg_bits _dbg_count _dbg_form=
  if [[ $_dbg_spellings == *$'\n'"$1"$'\n'* ]]; then return 0; fi
  _dbg_secrets+=("$1")
  for ((_dbg_at = 0; _dbg_at < ${#1}; _dbg_at++)); do
    printf -v _dbg_code %d "'${1:_dbg_at:1}"
    printf -v _dbg_form %s%02x "$_dbg_form" $((_dbg_code & 255))
  done
  _dbg_spellings+=$1$'\n'$_dbg_form$'\n'
  for _dbg_shift in 0 2 4; do
    _dbg_bits=0 _dbg_count=$_dbg_shift
    for ((_dbg_at = 0; _dbg_at < ${#_dbg_form}; _dbg_at++)); do
      _dbg_bits=$(((_dbg_bits << 4 | 16#${_dbg_form:_dbg_at:1}) & 1023)) _dbg_count=$((_dbg_count + 4))
      if ((_dbg_count < 6)); then continue; fi
      _dbg_count=$((_dbg_count - 6))
      _dbg_spellings+=${_dbg_base64:$((_dbg_bits >> _dbg_count & 63)):1}
    done
    _dbg_spellings+=$'\n'
  done
}

# Whether a word has ten characters of a secret in any spelling. Ten small letters may be any word.
_dbg_gives_away() {
  local _dbg_at _dbg_form _dbg_url=$1 _dbg_escape=$'\\x' _dbg_hex=$1
  if [[ $1 == *%* && ! $1 =~ %([^[:xdigit:]]|.[^[:xdigit:]]|.?$) ]]; then printf -v _dbg_url %b "${1//%/"$_dbg_escape"}"; fi
  for _dbg_form in Aa Bb Cc Dd Ee Ff; do _dbg_hex=${_dbg_hex//${_dbg_form:0:1}/${_dbg_form:1}}; done
  _dbg_form=${1//-/+}
  for _dbg_form in "$_dbg_url" "${_dbg_form//_//}" "$_dbg_hex"; do
    for ((_dbg_at = 0; _dbg_at + 10 <= ${#_dbg_form}; _dbg_at++)); do
      if [[ $_dbg_spellings == *"${_dbg_form:_dbg_at:10}"* && ${_dbg_form:_dbg_at:10} == *[![:lower:]/_.+-]* ]]; then return 0; fi
    done
  done
  return 1
}

# Takes out of _dbg_text the passwords of connection strings, and the values of variables that are named as secrets.
_dbg_redact() {
  local _dbg_name _dbg_value _dbg_form _dbg_rest _dbg_match _dbg_end
  # Bash lists variables without a subshell only by a prefix.
  for _dbg_name in "${!A@}" "${!B@}" "${!C@}" "${!D@}" "${!E@}" "${!F@}" "${!G@}" "${!H@}" "${!I@}" "${!J@}" "${!K@}" \
    "${!L@}" "${!M@}" "${!N@}" "${!O@}" "${!P@}" "${!Q@}" "${!R@}" "${!S@}" "${!T@}" "${!U@}" "${!V@}" "${!W@}" \
    "${!X@}" "${!Y@}" "${!Z@}"; do
    case $_dbg_name in
      *PASSWORD | *PASSWD | *PASSPHRASE | *SECRET | *TOKEN | *CREDENTIALS | *_PASS | *_KEY) _dbg_value=${!_dbg_name:-} ;;
      *) continue ;;
    esac
    if ((${#_dbg_value} >= 8)) && [[ ! -f $_dbg_value ]]; then _dbg_know "$_dbg_value"; fi
  done
  for _dbg_form in "${_dbg_connections[@]}"; do
    while [[ $_dbg_text == *[@=]* && $_dbg_text =~ $_dbg_form ]]; do
      _dbg_match=${BASH_REMATCH[0]} _dbg_value=${BASH_REMATCH[2]} _dbg_end=${BASH_REMATCH[3]}
      _dbg_text=${_dbg_text%%"$_dbg_match"*}${_dbg_match%"$_dbg_value$_dbg_end"}"[REDACTED]"$_dbg_end${_dbg_text#*"$_dbg_match"}
      if ((${#_dbg_value} >= 6)) && [[ $_dbg_value == *[![:alpha:]]* ]]; then _dbg_know "$_dbg_value"; fi
    done
  done
  if ((${#_dbg_secrets[@]} == 0)); then return 0; fi
  for _dbg_value in "${_dbg_secrets[@]}"; do _dbg_text=${_dbg_text//"$_dbg_value"/[REDACTED]}; done
  # Bash is too slow to look into more than the start of a long text.
  _dbg_rest=${_dbg_text:0:2048} _dbg_form='[[:alnum:]%+/_.~-]{10,}'
  while [[ $_dbg_rest =~ $_dbg_form ]]; do
    _dbg_match=${BASH_REMATCH[0]}
    _dbg_rest=${_dbg_rest#*"$_dbg_match"}
    if _dbg_gives_away "$_dbg_match"; then _dbg_text=${_dbg_text//"$_dbg_match"/[REDACTED]}; fi
  done
}

# Sets _dbg_text to its argument as a JSON string, without secrets.
_dbg_quote() {
  local LC_ALL=C _dbg_code _dbg_byte _dbg_escape _dbg_last=31
  _dbg_text=$1
  _dbg_redact
  # Through variables, as versions of Bash differ on backslashes in a replacement.
  _dbg_escape=$'\\\\' && _dbg_text=${_dbg_text//\\/"$_dbg_escape"}
  _dbg_escape=$'\\"' && _dbg_text=${_dbg_text//\"/"$_dbg_escape"}
  # JSON must be UTF-8. Other text is taken for Latin-1.
  if [[ $_dbg_text == *[$'\x80'-$'\xff']* && ! $_dbg_text =~ $_dbg_utf8 ]]; then _dbg_last=255; fi
  if [[ $_dbg_last == 255 || $_dbg_text == *[$'\x01'-$'\x1f']* ]]; then
    for ((_dbg_code = 1; _dbg_code <= _dbg_last; _dbg_code = _dbg_code == 31 ? 128 : _dbg_code + 1)); do
      printf -v _dbg_escape '\\x%02x' "$_dbg_code"
      printf -v _dbg_byte '%b' "$_dbg_escape"
      printf -v _dbg_escape '\\u%04x' "$_dbg_code"
      _dbg_text=${_dbg_text//"$_dbg_byte"/"$_dbg_escape"}
    done
  fi
  _dbg_text="\"$_dbg_text\""
}

_dbg_utf8=$'^([^\x80-\xff]|[\xc2-\xdf][\x80-\xbf]|(\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]'
_dbg_utf8+=$'|(\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf][\x80-\xbf])*$'

# Sets _dbg_rank and _dbg_label, or fails for what is no level.
_dbg_level() {
  case $1 in
    [Tt][Rr][Aa][Cc][Ee]) _dbg_rank=0 _dbg_label=trace ;;
    [Dd][Ee][Bb][Uu][Gg]) _dbg_rank=1 _dbg_label=debug ;;
    [Ii][Nn][Ff][Oo]) _dbg_rank=2 _dbg_label=info ;;
    [Ww][Aa][Rr][Nn] | [Ww][Aa][Rr][Nn][Ii][Nn][Gg]) _dbg_rank=3 _dbg_label=warn ;;
    [Ee][Rr][Rr][Oo][Rr]) _dbg_rank=4 _dbg_label=error ;;
    [Ff][Aa][Tt][Aa][Ll]) _dbg_rank=5 _dbg_label=fatal ;;
    [Ss][Ii][Ll][Ee][Nn][Tt]) _dbg_rank=6 _dbg_label=silent ;;
    *) return 1 ;;
  esac
}

# LEVEL MESSAGE [NAME VALUE]...: a value of digits alone is written as a number.
_dbg_emit() {
  local _dbg_rank=2 _dbg_label=info _dbg_least _dbg_text _dbg_time _dbg_line
  _dbg_level "${DBG_LOG_LEVEL:-info}" || true
  _dbg_least=$_dbg_rank
  _dbg_level "$1" || _dbg_level info
  if ((_dbg_rank < _dbg_least)); then return 0; fi
  TZ=UTC printf -v _dbg_time '%(%Y-%m-%dT%H:%M:%SZ)T' -1 2>/dev/null || _dbg_time=$(date -u +%Y-%m-%dT%H:%M:%SZ)
  _dbg_quote "${DBG_SKILL:-${0##*/}}"
  _dbg_line="{\"level\":\"$_dbg_label\",\"time\":\"$_dbg_time\",\"pid\":$$,\"name\":$_dbg_text"
  _dbg_quote "$2"
  _dbg_line+=",\"msg\":$_dbg_text"
  shift 2
  while (($# >= 2)); do
    case $2 in
      '' | *[!0-9]* | 0?*) _dbg_quote "$2" ;;
      *) _dbg_text=$2 ;;
    esac
    _dbg_line+=",\"$1\":$_dbg_text"
    shift 2
  done
  printf '%s}\n' "$_dbg_line" >&2 || true
}

dbg_log() {
  local IFS=' '
  _dbg_emit "${1:-info}" "${*:2}"
}
dbg_debug() { dbg_log debug "$@"; }
dbg_info() { dbg_log info "$@"; }
dbg_warn() { dbg_log warn "$@"; }
dbg_error() { dbg_log error "$@"; }
dbg_fatal() {
  dbg_log fatal "$@"
  exit 1
}

_dbg_usage() {
  _dbg_emit error "Usage: $1"
  return 2
}

# Running commands

# Sets _dbg_ms from seconds, which may have a fraction.
_dbg_to_ms() {
  case $1 in '' | . | *[!0-9.]* | *.*.* | [0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]*) return 1 ;; esac
  local _dbg_fraction=000
  if [[ $1 == *.* ]]; then _dbg_fraction=${1#*.}000; fi
  _dbg_ms=$((10#0${1%.*} * 1000 + 10#${_dbg_fraction:0:3}))
}

# Sets _dbg_ms to the time, to the second before Bash 5.
_dbg_now() {
  local _dbg_clock=${EPOCHREALTIME:-${SECONDS}000000}
  _dbg_ms=$((10#${_dbg_clock//[!0-9]/} / 1000))
}

dbg_retry() {
  local _dbg_ms _dbg_cap=60000 _dbg_most _dbg_attempt _dbg_status _dbg_wait
  if _dbg_to_ms "${DBG_RETRY_MAX_DELAY:-}"; then _dbg_cap=$_dbg_ms; fi
  if (($# != 3)) || [[ $1 == *[!0-9]* || $1 != [1-9]* ]] || ! _dbg_to_ms "$2"; then
    _dbg_usage 'dbg_retry ATTEMPTS BASE_SECONDS "COMMAND"' || return
  fi
  _dbg_most=$_dbg_ms
  for ((_dbg_attempt = 1; ; _dbg_attempt++)); do
    _dbg_eval "$3" && return 0
    _dbg_status=$?
    if ((_dbg_attempt >= $1)); then
      _dbg_emit error "The last attempt failed" attempt "$_dbg_attempt" status "$_dbg_status"
      return "$_dbg_status"
    fi
    _dbg_most=$((_dbg_most < _dbg_cap ? _dbg_most : _dbg_cap))
    _dbg_ms=$(((RANDOM * 32768 + RANDOM) % (_dbg_most + 1)))
    _dbg_emit warn "An attempt failed" attempt "$_dbg_attempt" status "$_dbg_status" delayMs "$_dbg_ms"
    printf -v _dbg_wait '%d.%03d' $((_dbg_ms / 1000)) $((_dbg_ms % 1000))
    sleep "$_dbg_wait"
    _dbg_most=$((2 * _dbg_most))
  done
}

# In a function of its own, so that a `return` or `shift` in the string leaves its caller alone.
_dbg_eval() { eval "$1"; }

dbg_with_timeout() {
  local _dbg_ms _dbg_status=0
  if (($# != 2)) || ! _dbg_to_ms "$1"; then _dbg_usage 'dbg_with_timeout SECONDS "COMMAND"' || return; fi
  (
    trap - EXIT ERR
    # Job control gives each of the two a process group of its own, which can be ended whole.
    set +e -m
    (set +m && eval "$2") <&0 &
    _dbg_job=$!
    (set +m && sleep "$1" && trap '' TERM && _dbg_end_group "$_dbg_job" && exit 124) </dev/null >/dev/null 2>&1 &
    _dbg_timer=$!
    set +m
    trap '_dbg_end_group "$_dbg_job"' INT TERM HUP
    wait "$_dbg_job" 2>/dev/null
    _dbg_status=$?
    kill -TERM -- "-$_dbg_timer" 2>/dev/null
    wait "$_dbg_timer" 2>/dev/null
    if (($? != 124)); then exit "$_dbg_status"; fi
    _dbg_emit error "The command ran out of time" timeoutMs "$_dbg_ms"
    exit 124
  ) || _dbg_status=$?
  return "$_dbg_status"
}

_dbg_end_group() {
  local _dbg_turn
  kill -TERM -- "-$1" 2>/dev/null
  for ((_dbg_turn = 0; _dbg_turn < 20; _dbg_turn++)); do
    kill -0 -- "-$1" 2>/dev/null || return 0
    sleep 0.05
  done
  kill -KILL -- "-$1" 2>/dev/null
  return 0
}

dbg_time_command() {
  local _dbg_ms _dbg_began _dbg_status=0
  if (($# != 1)); then _dbg_usage 'dbg_time_command "COMMAND"' || return; fi
  _dbg_now && _dbg_began=$_dbg_ms
  _dbg_eval "$1" || _dbg_status=$?
  _dbg_now
  _dbg_emit info "The command ended" command "$1" status "$_dbg_status" durationMs $((_dbg_ms - _dbg_began))
  return "$_dbg_status"
}

dbg_simulate_error() {
  local _dbg_told _dbg_status
  case ${1:-} in
    network) _dbg_told="Connection refused" _dbg_status=69 ;;
    timeout) _dbg_told="Operation timed out" _dbg_status=124 ;;
    validation) _dbg_told="Validation failed: invalid input" _dbg_status=65 ;;
    permission) _dbg_told="Permission denied" _dbg_status=77 ;;
    *) _dbg_usage 'dbg_simulate_error network|timeout|validation|permission' || return ;;
  esac
  _dbg_emit error "$_dbg_told" simulated "$1" status "$_dbg_status"
  return "$_dbg_status"
}

# Reports, which dbg itself makes

# Prints its JSON on one line.
_dbg_ask() {
  local _dbg_json _dbg_status=0
  _dbg_json=$("${_dbg_cli[@]}" "$1" --json "${@:2}") || _dbg_status=$?
  printf '%s\n' "$_dbg_json" | sed 's/^ *//' | tr -d '\n'
  echo
  return "$_dbg_status"
}

profile_command() {
  local _dbg_status=0
  if (($# != 1)); then _dbg_usage 'profile_command "COMMAND"' || return; fi
  (
    # The command runs in a new shell, which gets the caller's functions and exported variables.
    while IFS= read -r _dbg_name; do
      # shellcheck disable=SC2163
      case $_dbg_name in _dbg_* | dbg_* | profile_command | monitor_memory) ;; *) export -f "$_dbg_name" ;; esac
    done < <(compgen -A function) || true
    _dbg_ask profile -- "$BASH" -c "$1"
  ) || _dbg_status=$?
  return "$_dbg_status"
}

monitor_memory() {
  local _dbg_status=0
  _dbg_ask memory --pid $$ "$@" || _dbg_status=$?
  if ((_dbg_status != 1)); then return "$_dbg_status"; fi
  _dbg_emit warn "The process's memory is above the threshold"
}

dbg_capture_state() {
  local _dbg_text _dbg_state _dbg_frame _dbg_stack=
  for ((_dbg_frame = 1; _dbg_frame <= ${#FUNCNAME[@]}; _dbg_frame++)); do
    if ((BASH_LINENO[_dbg_frame - 1] == 0)); then continue; fi
    _dbg_quote "${FUNCNAME[_dbg_frame]:-main} at ${BASH_SOURCE[_dbg_frame]:-$0}:${BASH_LINENO[_dbg_frame - 1]}"
    _dbg_stack+=${_dbg_stack:+,}$_dbg_text
  done
  _dbg_quote "$PWD"
  _dbg_state="{\"pid\":$$,\"bash\":\"$BASH_VERSION\",\"cwd\":$_dbg_text,\"options\":\"$-\",\"seconds\":$SECONDS,\"stack\":[$_dbg_stack]}"
  _dbg_ask capture --skill "${DBG_SKILL:-${0##*/}}" --label "${1:-manual}" - <<<"$_dbg_state" || return
}

# An unhealthy project is an answer here, and no reason for `set -e` to end the script.
dbg_diagnose() {
  local _dbg_status=0
  _dbg_ask diagnose "$@" || _dbg_status=$?
  _dbg_emit info "The largest processes" processes "$(ps -A -o rss=,pid=,comm= 2>/dev/null | sort -rn | sed 10q || true)"
  return $((_dbg_status == 1 ? 0 : _dbg_status))
}

# Reproduce, fix, verify

# Sets _dbg_status to that of a command in a subshell. It is no condition, which would turn `set -e` off inside it.
_dbg_check() {
  local _dbg_options=$-
  set +e
  (
    trap - ERR
    if [[ $_dbg_options == *e* ]]; then set -e; fi
    eval "$1"
  )
  _dbg_status=$?
  if [[ $_dbg_options == *e* ]]; then set -e; fi
}

dbg_reproduce() {
  local _dbg_status=0
  if (($# != 1)); then _dbg_usage 'dbg_reproduce "COMMAND"' || return; fi
  _dbg_check "$1"
  if ((_dbg_status == 0)); then
    _dbg_emit warn "Not reproduced: the command passes" command "$1" status 0
    return 1
  fi
  _dbg_emit info "Reproduced: the command fails" command "$1" status "$_dbg_status"
}

# Prints a file's path with every link resolved.
_dbg_real_path() (
  _dbg_path=$1 CDPATH=
  while :; do
    if [[ $_dbg_path != /* ]]; then _dbg_path=./$_dbg_path; fi
    cd -P -- "${_dbg_path%/*}/" || exit
    _dbg_path=${_dbg_path##*/}
    if [[ ! -L $_dbg_path ]]; then break; fi
    _dbg_path=$(readlink -- "$_dbg_path")
  done
  printf '%s\n' "${PWD%/}/$_dbg_path"
)

dbg_fix() {
  local _dbg_file _dbg_here _dbg_older=1 _dbg_sed=(sed)
  if (($# != 2)) || [[ ! -f $1 ]]; then _dbg_usage 'dbg_fix FILE SED_EXPRESSION, for a file that exists' || return; fi
  _dbg_file=$(_dbg_real_path "$1") && _dbg_here=$(pwd -P) || return 1
  if [[ $_dbg_file != "${_dbg_here%/}"/* && ${DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE:-} != 1 ]]; then
    _dbg_emit error "Refused to edit outside the working directory: that needs DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE=1" file "$_dbg_file"
    return 1
  fi
  # GNU sed can be kept from running commands and writing other files.
  if sed --sandbox -e p </dev/null >/dev/null 2>&1; then _dbg_sed+=(--sandbox); fi
  if ! "${_dbg_sed[@]}" -e "$2" <"$_dbg_file" >/dev/null; then
    _dbg_emit error "sed refused the expression, so nothing changed" file "$1"
    return 1
  fi
  if "${_dbg_sed[@]}" -e "$2" "$_dbg_file" | cmp -s - "$_dbg_file"; then
    _dbg_emit error "The expression changes nothing" file "$1"
    return 1
  fi
  # An earlier backup is kept, and a link in its place is not written through.
  if [[ -e $_dbg_file.dbgbak || -L $_dbg_file.dbgbak ]]; then
    while [[ -e $_dbg_file.dbgbak.$_dbg_older || -L $_dbg_file.dbgbak.$_dbg_older ]]; do _dbg_older=$((_dbg_older + 1)); done
    mv -- "$_dbg_file.dbgbak" "$_dbg_file.dbgbak.$_dbg_older" || return 1
  fi
  cp -p -- "$_dbg_file" "$_dbg_file.dbgbak" || return 1
  if ! "${_dbg_sed[@]}" -e "$2" <"$_dbg_file.dbgbak" >|"$_dbg_file"; then
    cat -- "$_dbg_file.dbgbak" >|"$_dbg_file" || true
    _dbg_emit error "The edit failed. The original is in the backup" file "$1" backup "$_dbg_file.dbgbak"
    return 1
  fi
  _dbg_fixes+=("$_dbg_file")
  _dbg_sums+=("$(cksum <"$_dbg_file")")
  _dbg_emit info "Edited, and not yet verified" file "$1" backup "$_dbg_file.dbgbak"
}

# Takes back the edits since the last verification, the last first, unless a file has changed again.
_dbg_roll_back() {
  local _dbg_index _dbg_file _dbg_older
  for ((_dbg_index = ${#_dbg_fixes[@]} - 1; _dbg_index >= 0; _dbg_index--)); do
    _dbg_file=${_dbg_fixes[_dbg_index]} _dbg_older=0
    if [[ $_dbg_file.dbgbak -nt $_dbg_file ]]; then continue; fi
    if [[ ! -f $_dbg_file || ! -f $_dbg_file.dbgbak || $(cksum <"$_dbg_file") != "${_dbg_sums[_dbg_index]}" ]]; then
      _dbg_emit warn "Not rolled back: the file or its backup has changed since the edit" file "$_dbg_file"
      continue
    fi
    cat -- "$_dbg_file.dbgbak" >|"$_dbg_file" || continue
    while [[ -e $_dbg_file.dbgbak.$((_dbg_older + 1)) ]]; do _dbg_older=$((_dbg_older + 1)); done
    if ((_dbg_older > 0)); then mv -f -- "$_dbg_file.dbgbak.$_dbg_older" "$_dbg_file.dbgbak"; fi
    _dbg_emit warn "Rolled back" file "$_dbg_file"
  done
}

dbg_verify() {
  local _dbg_status=0 _dbg_wanted=${2:-0}
  if (($# < 1 || $# > 2)) || [[ $_dbg_wanted == *[!0-9]* ]]; then _dbg_usage 'dbg_verify "COMMAND" [STATUS]' || return; fi
  _dbg_check "$1"
  if ((_dbg_status == 10#$_dbg_wanted)); then
    # This may be a subshell, whose variables are lost. A backup that is newer than its file marks the edit as verified.
    if ((${#_dbg_fixes[@]} > 0)); then sleep 0.02 && touch -c -- "${_dbg_fixes[@]/%/.dbgbak}"; fi
    _dbg_emit info "Verified" command "$1" status "$_dbg_status"
  else
    _dbg_emit error "Not verified" command "$1" status "$_dbg_status" expected "$_dbg_wanted"
    _dbg_roll_back
  fi
  _dbg_fixes=() _dbg_sums=()
  return $((_dbg_status != 10#$_dbg_wanted))
}

# The ERR handler

# STATUS LINE COMMAND. It succeeds where the trap that it replaced would have run.
_dbg_on_error() {
  _dbg_last_status=$1
  # A function of this library that fails has said why, and its `return` is all that would be shown.
  if [[ $3 != *_dbg_* ]]; then
    _dbg_emit error "A command failed" command "$3" status "$1" file "${BASH_SOURCE[1]:-$0}" line "$2"
  fi
  [[ -n $_dbg_was_inherited || (${FUNCNAME[1]:-main} =~ ^(main|source)$ && $BASH_SUBSHELL == "$_dbg_subshell") ]]
}

_dbg_restore_status() { return "$_dbg_last_status"; }

# Takes what `trap -p ERR` prints.
_dbg_chain() { _dbg_their_trap=${3:-}; }

_dbg_their_trap=$(trap -p ERR)
if [[ $- != *E* && ! ${FUNCNAME[0]:-main} =~ ^(main|source)$ ]]; then
  _dbg_emit warn "No ERR handler is set: inside a function, the caller's own trap cannot be seen, and would be lost"
elif [[ $_dbg_their_trap != *_dbg_on_error* ]]; then
  eval "_dbg_chain $_dbg_their_trap"
  _dbg_was_inherited=${-//[!E]/} _dbg_subshell=$BASH_SUBSHELL
  # shellcheck disable=SC2064
  trap "if _dbg_on_error \$? \"\$LINENO\" \"\$BASH_COMMAND\"; then _dbg_restore_status && :; ${_dbg_their_trap:-:}"$'\nfi' ERR
  # Without this, a failure inside a function ends the script with no word.
  set -E
fi

# shellcheck shell=bash
# What the scripts of the example clusters share: the state folder, the processes and the command line. They need Linux.
# A script first sets product, prefix, nodes, default_port, port_count and settings. It defines start, stop_node and
# status, and names its further commands in commands.
# shellcheck disable=SC2154
set -euo pipefail
shopt -s inherit_errexit

script=$(readlink -f "$0")
servers=(serve1 serve2 serve3)
PATH=$PATH:/usr/sbin:/sbin

fail() {
  echo "$product: $*" >&2
  exit 1
}

# Prints the value of a setting, such as GALERA_PORT for PORT.
setting() { # NAME DEFAULT PATTERN WHAT_FITS
  local variable=${prefix}_$1
  local value=${!variable:-$2}
  [[ $value =~ ^($3)$ ]] || fail "$variable is '$value'; give $4"
  echo "$value"
}

check_port() { # NAME VALUE
  if ! [[ $2 =~ ^[1-9][0-9]{3,4}$ ]] || (($2 < 1024 || $2 + port_count > 65536)); then
    fail "$1 is '$2'; give the first of $port_count free ports, from 1024 on"
  fi
}

port=$(setting PORT "$default_port" '.*' '')
check_port "${prefix}_PORT" "$port"
# The servers pass the path on to shell commands of their own.
state=$(setting STATE "${TMPDIR:-/tmp}/snbkit-$product-$UID-$port" '/[[:alnum:]/._+-]+' \
  'an absolute path of letters, digits and the signs /._+-')
# A check that cuts the power needs every node's files on its scratch disk.
[ -z "${SNBKIT_DISK_ID:-}" ] || state=${SNBKIT_DISK:?}/$product
patience=$(setting PATIENCE 180 '[1-9][0-9]*' 'the seconds to wait for a server')

# PostgreSQL refuses to run as root, and so does the rsync daemon that copies a Galera node.
as_server=()
[ "$UID" != 0 ] || as_server=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)

require() { # PROGRAM DEBIAN_PACKAGE
  command -v "$1" >/dev/null || fail "there is no $1; install it, on Debian with: apt-get install $2"
}

# Refuses a folder that this script did not make, since it trusts the pid files there and deletes the data.
check_state() {
  [ -e "$state" ] || return 0
  [ -O "$state" ] || fail "$state belongs to another user; set ${prefix}_STATE to a folder of your own"
  [ -f "$state/.$product" ] || [ -z "$(ls -A "$state")" ] ||
    fail "$state holds other files; set ${prefix}_STATE to a new or empty folder"
}

# Makes the state folder, and keeps other commands from starting servers until unlock or the end of the script.
lock_state() {
  local node
  mkdir -p "$state"
  chmod 755 "$state"
  exec 9>>"$state/.$product"
  flock 9
  cd "$state"
  "${as_server[@]}" test -x "$state" ||
    fail "the servers run as the user nobody, who cannot reach $state; set ${prefix}_STATE to a folder under /tmp"
  for node in "${nodes[@]}"; do
    [ -d "$node" ] || mkdir -m 700 "$node"
    [ ${#as_server[@]} = 0 ] || chown nobody: "$node"
  done
}

unlock() {
  exec 9>&-
}

# Prints a node's position among the nodes, from 0.
index_of() { # NODE
  local i
  for i in "${!nodes[@]}"; do
    [ "${nodes[i]}" != "$1" ] || { echo "$i" && return; }
  done
  fail "there is no node '$1'; give one of: ${nodes[*]}"
}

# Sets chosen to the nodes that are given, or else to all.
choose() { # [NODE...]
  local node
  for node; do index_of "$node" >/dev/null; done
  chosen=("$@")
  [ $# -gt 0 ] || chosen=("${nodes[@]}")
}

# Sets process_state and process_start, and fails if the process has ended.
inspect() { # PID
  local line fields
  { read -r line <"/proc/$1/stat"; } 2>/dev/null || return 1
  read -r -a fields <<<"${line##*) }"
  process_state=${fields[0]}
  process_start="$(</proc/sys/kernel/random/boot_id) ${fields[19]}"
  # A zombie holds its files and ports until its last thread has gone.
  [ "$process_state" != Z ] || ((fields[17] > 1))
}

# Runs a server in a session of its own, so that it outlives this script and a Ctrl-C.
launch() { # NAME COMMAND...
  setsid "${@:2}" </dev/null >>"$state/$1.log" 2>&1 9>&- &
  inspect $! || fail_with_log "$1" "has ended"
  printf '%s\n%s\n' $! "$process_start" >"$state/$1.pid"
  disown
}

# Sets pid to the process that launch has started. The time of its start tells it from a later one with the same id.
running() { # NAME
  local started
  { read -r pid && read -r started; } 2>/dev/null <"$state/$1.pid" && inspect "$pid" && [ "$started" = "$process_start" ]
}

paused() { # NAME
  running "$1" && [ "$process_state" = T ]
}

any_running() {
  local node
  for node in "${nodes[@]}"; do
    ! running "$node" || return 0
  done
  return 1
}

fail_with_log() { # NAME WHAT
  tail -n 15 "$state/$1.log" >&2
  fail "$1 $2; its log is $state/$1.log"
}

# Repeats a command until it succeeds, as long as the server lives.
await() { # NAME COMMAND...
  local deadline=$((SECONDS + patience))
  until "${@:2}" >/dev/null 2>&1; do
    running "$1" || fail_with_log "$1" "has ended"
    ((SECONDS < deadline)) || fail_with_log "$1" "is not ready after $patience s (${prefix}_PATIENCE)"
    sleep 0.2
  done
}

await_end() { # NAME
  local deadline=$((SECONDS + patience))
  while running "$1"; do
    ((SECONDS < deadline)) || fail_with_log "$1" "has not ended after $patience s (${prefix}_PATIENCE)"
    sleep 0.05
  done
}

# Stops the servers with one call and then their descendants, and sets frozen to all of them. A stopped process starts
# no child and reaps none, so the list is whole and its ids stay theirs.
freeze() { # NAME...
  local name generation=()
  frozen=()
  for name; do
    ! running "$name" || generation+=("$pid")
  done
  while [ ${#generation[@]} -gt 0 ]; do
    kill -STOP "${generation[@]}" 2>/dev/null || true
    frozen+=("${generation[@]}")
    read -r -d '' -a generation < <(ps -o pid= --ppid "${generation[*]}") || true
  done
}

signal() { # SIGNAL NAME...
  freeze "${@:2}"
  [ ${#frozen[@]} = 0 ] || kill "-$1" "${frozen[@]}" 2>/dev/null || true
}

kill_processes() { # NAME...
  local process
  signal KILL "$@"
  for process in "${frozen[@]}"; do
    while inspect "$process"; do sleep 0.05; done
  done
}

# Asks the servers to shut down, and waits until they have.
end_processes() { # SIGNAL NAME...
  local name
  for name in "${@:2}"; do
    ! paused "$name" || signal CONT "$name"
    ! running "$name" || kill "-$1" "$pid"
  done
  for name in "${@:2}"; do await_end "$name"; done
}

# Starts "snbkit serve" for each backend, unless it runs, and prints the lists of the servers.
serve_backends() { # FIRST_PORT BACKEND...
  local top=${script%/*/*/*} backends=("${@:2}") i http=() grpc=() snbkit
  snbkit=${SNBKIT:-$([ -f "$top/snbkit" ] && echo "$top/snbkit" || echo "$top/bin/snbkit")}
  command -v "$snbkit" >/dev/null || fail "there is no $snbkit; set SNBKIT to the absolute path of the snbkit command"
  status >/dev/null || fail "the cluster is not ready; start it with: $product start"
  lock_state
  for i in "${!backends[@]}"; do
    http+=("127.0.0.1:$(($1 + i))")
    grpc+=("127.0.0.1:$(($1 + ${#backends[@]} + i))")
    if ! running "${servers[i]}"; then
      rm -f "${servers[i]}.log"
      launch "${servers[i]}" "$snbkit" serve --backend "${backends[i]}" --allow-reset \
        --http-port "${http[i]#*:}" --grpc-port "${grpc[i]#*:}"
    fi
  done
  unlock
  for i in "${!backends[@]}"; do await "${servers[i]}" grep -q ^ready "${servers[i]}.log"; done
  local IFS=,
  printf '%s\n' "http://${http[*]}" "grpc://${grpc[*]}"
}

# Writes a project folder for a cluster on other ports. Its script keeps the settings that are in force now.
init() { # DIR PORT
  [ $# = 2 ] || fail "give a folder and a port, as in: $product init my-cluster 5000"
  check_port PORT "$2"
  local folder name variable i edits=()
  folder=$(realpath -m "$1")
  for name in snbkit.properties "$product"; do
    [ ! -e "$folder/$name" ] || fail "$folder/$name exists; give another folder"
  done
  mkdir -p "$folder"
  for i in "${!nodes[@]}"; do
    edits+=(-e "s/127.0.0.1:$((default_port + i))\b/LOOPBACK:$(($2 + i))/g")
  done
  sed "${edits[@]}" -e 's/LOOPBACK/127.0.0.1/g' "${script%/*}/snbkit.properties" >"$folder/snbkit.properties"
  [ ! -d "${script%/*}/queries" ] || cp -Rn "${script%/*}/queries" "$folder"
  variable=${prefix}_STATE
  {
    echo '#!/usr/bin/env bash'
    printf 'export %s=%q\n' "${prefix}_PORT" "$2" "$variable" "${!variable:-$folder/state}" "${prefix}_PROJECT" "$folder"
    for name in "${settings[@]}"; do
      variable=${prefix}_$name
      [ -z "${!variable:-}" ] || printf "export %s=\${%s:-%q}\n" "$variable" "$variable" "${!variable}"
    done
    printf 'exec %q "$@"\n' "$script"
  } >"$folder/$product"
  chmod +x "$folder/$product"
  echo "Wrote $1/snbkit.properties and $1/$product"
}

# Prints the comment at the top of the script.
usage() {
  sed -n '2,/^$/s/^# \?//p' "$script"
}

main() {
  local command=${1:-} node
  shift || true
  [ "$command" = init ] || check_state
  case $command in
    kill) choose "$@" && kill_processes "${chosen[@]}" ;;
    pause) choose "$@" && freeze "${chosen[@]}" ;;
    resume) choose "$@" && signal CONT "${chosen[@]}" ;;
    remove)
      [ $# = 0 ] || fail "remove deletes the whole cluster, and takes no node"
      kill_processes "${servers[@]}" "${nodes[@]}"
      rm -rf "$state"
      ;;
    stop)
      choose "$@"
      [ $# -gt 0 ] || end_processes TERM "${servers[@]}"
      # Nodes that leave together may each wait for the others.
      for node in "${chosen[@]}"; do stop_node "$node"; done
      ;;
    help | --help | -h) usage ;;
    *)
      [[ " init start status ${commands[*]} " = *" $command "* ]] || { usage >&2 && exit 2; }
      "$command" "$@"
      ;;
  esac
}

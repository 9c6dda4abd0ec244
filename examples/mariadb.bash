# shellcheck shell=bash
# What the scripts for Galera and Spider share: making, starting and asking a MariaDB server.
# shellcheck source=examples/cluster.bash
source "$(dirname "${BASH_SOURCE[0]}")/cluster.bash"

buffer_pool=$(setting BUFFER_POOL 128M '[1-9][0-9]*[MG]' 'a size such as 512M or 4G')

require_mariadb() {
  require mariadbd mariadb-server
  require mariadb-install-db mariadb-server
  require mariadb mariadb-client
  require ps procps
}

# Sets options to those that a node's files depend on.
file_options() { # NODE
  # A server that starts deletes the temporary tables that it finds, so each has a folder of its own for them.
  options=(--no-defaults "--datadir=$state/$1/data" "--tmpdir=$state/$1" --innodb-log-file-size=32M --skip-name-resolve)
}

# Makes a node's files, with the database snb. The user snbkit needs no password, so it gets no rights
# beyond that database, except to see who waits for a lock.
install_mariadb() { # NODE
  rm -rf "$1/data"
  cat >install.sql <<SQL
FLUSH PRIVILEGES;
CREATE DATABASE snb;
CREATE USER snbkit@'127.0.0.1';
GRANT ALL ON snb.* TO snbkit@'127.0.0.1';
GRANT PROCESS ON *.* TO snbkit@'127.0.0.1';
DROP USER IF EXISTS root@'127.0.0.1', root@'::1';
SQL
  chmod 644 install.sql
  file_options "$1"
  # The administrator has no password either, and can come only through the socket in the node's private folder.
  "${as_server[@]}" mariadb-install-db "${options[@]}" --skip-test-db --auth-root-authentication-method=normal \
    "--extra-file=$state/install.sql" >>"$1.log" 2>&1 || fail_with_log "$1" "could not be installed"
}

# Gives a node the files of another, which must have shut down. A copy that breaks off never counts as the node's.
copy_mariadb() { # FROM TO
  rm -rf "$2/data" "$2/copy"
  "${as_server[@]}" cp -a "$1/data" "$2/copy"
  # The server syncs only the files that it changes, and a power cut would empty the others.
  find "$2/copy" -exec sync {} +
  mv "$2/copy" "$2/data"
}

launch_mariadb() { # NODE OPTION...
  file_options "$1"
  launch "$1" "${as_server[@]}" mariadbd "${options[@]}" --bind-address=127.0.0.1 "--port=$((port + $(index_of "$1")))" \
    "--socket=$state/$1/socket" "--pid-file=$state/$1/mariadbd.pid" "--innodb-buffer-pool-size=$buffer_pool" \
    --max-connections=500 --table-open-cache=400 "${@:2}"
}

ask() { # NODE STATEMENT [OPTION...]
  mariadb --no-defaults "--socket=$state/$1/socket" --user=root --connect-timeout=5 --batch --skip-column-names \
    "--execute=$2" "${@:3}"
}

sql() { # NODE STATEMENT
  [ $# = 2 ] || fail "give a node and a statement, as in: $product sql ${nodes[0]} 'SHOW TABLES FROM snb'"
  choose "$1"
  running "$1" || fail "$1 is not running; start it with: $product start $1"
  ask "$1" "$2"
}

# Prints the answer to a statement, or why there is none.
describe() { # NODE STATEMENT
  if ! running "$1"; then
    echo stopped
  elif paused "$1"; then
    echo paused
  else
    ask "$1" "$2" 2>/dev/null || echo "not answering"
  fi
}

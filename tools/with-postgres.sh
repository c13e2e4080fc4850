#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway server of Debian's PostgreSQL.
# With no command it prints that address, and obeys `crash` and `start` until its input ends.
# POSTGRES_OPTIONS replaces its settings, which otherwise give up durability for speed.
set -euo pipefail

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
folder=$(mktemp -d)
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => {
  process.stdout.write(String(s.address().port));
  s.close();
})')

# PostgreSQL refuses to run as root.
as_owner=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  as_owner=(runuser -u postgres --)
fi
postgres() { (cd "$folder" && "${as_owner[@]}" "$bin/$1" --pgdata="$folder/data" "${@:2}" >/dev/null); }
start() { postgres pg_ctl --log="$folder/log" --options="-h 127.0.0.1 -p $port -k $folder ${POSTGRES_OPTIONS:--c fsync=off}" start; }
crash() { postgres pg_ctl --mode=immediate stop; }

trap 'crash || true; rm -rf "$folder"' EXIT
postgres initdb --username=tajir --auth=trust --locale=C.UTF-8 --no-sync
start
export TEST_DATABASE_URL="postgres://tajir@127.0.0.1:$port/postgres"

if [ $# -gt 0 ]; then
  "$@"
else
  echo "$TEST_DATABASE_URL"
  while read -r order; do
    case $order in
      crash) crash ;;
      start) start ;;
    esac
    echo done
  done
fi

#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a PostgreSQL server that lives only as long as it.
set -euo pipefail

if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends postgresql
fi
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
folder=$(mktemp -d)
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')

# PostgreSQL refuses to run as root.
as_server=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  as_server=(runuser -u postgres --)
fi
server() { (cd "$folder" && "${as_server[@]}" "$bin/$1" --pgdata data "${@:2}" >/dev/null); }

trap 'server pg_ctl stop --mode immediate; rm -rf "$folder"' EXIT
server initdb --username postgres --auth trust --encoding UTF8 --locale C.UTF-8 --no-sync
server pg_ctl start --wait --log log --options "-h 127.0.0.1 -p $port -k $folder -c fsync=off"

TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"

#!/bin/sh
# Usage: import-folder.sh FOLDER --fi CODE [other options of `tajir import`]
#
# Imports the files in FOLDER in the order of their names, and moves each to done/ or refused/.
# A name that ends in .part or starts with a dot is still being written, and is left alone.
# It prints only what a person should read, so that cron mails nothing on a good day.
set -eu
cd "$1"
shift
mkdir -p done refused

# A run that takes long is not joined by the next.
exec 9<.
flock --nonblock 9 || exit 0

result=0
for file in *; do
  case $file in *.part) continue ;; esac
  [ -f "$file" ] || continue

  status=0
  remarks=$(tajir import "./$file" "$@" 2>&1 >/dev/null) || status=$?
  [ -z "$remarks" ] || printf '%s:\n%s\n' "$file" "$remarks" >&2

  case $status in
    0) mv --backup=numbered -- "$file" done/ ;;
    1)
      mv --backup=numbered -- "$file" refused/
      result=1
      ;;
    # The database is away, or the command was killed. The file waits for the next run.
    *) exit "$status" ;;
  esac
done
exit "$result"

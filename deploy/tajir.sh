#!/bin/sh
# Installed as /usr/local/bin/tajir, so that the service, cron and people use the same settings.
set -ae
. /etc/tajir.env
exec /opt/tajir/node_modules/.bin/tajir "$@"

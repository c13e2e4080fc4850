#!/usr/bin/env bash
# Installs Debian's PostgreSQL, Kannel, LibreOffice and Chromium where they are missing, as root, and
# leaves nothing running as a service: the tests start their own, on loopback.
set -euo pipefail

packages=()
services=()
if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  packages+=(postgresql)
  services+=(postgresql)
fi
if [ ! -x /usr/sbin/bearerbox ]; then
  packages+=(kannel)
  services+=(kannel)
fi
[ -x /usr/lib/kannel/test/fakesmsc ] || packages+=(kannel-extras)
command -v soffice >/dev/null || packages+=(libreoffice-calc-nogui)
command -v chromium-headless-shell >/dev/null || packages+=(chromium-headless-shell)
[ ${#packages[@]} -gt 0 ] || exit 0

# Debian starts what it installs, unless this file forbids it. A machine's own is left as it is.
policy=/usr/sbin/policy-rc.d
if [ ! -e "$policy" ]; then
  trap 'rm -f "$policy"' EXIT
  printf '#!/bin/sh\nexit 101\n' >"$policy"
  chmod +x "$policy"
fi

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"

for service in "${services[@]}"; do
  # In case the machine's own policy let it start; and not at the next boot either.
  service "$service" stop >/dev/null || true
  update-rc.d "$service" disable
done

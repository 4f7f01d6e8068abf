#!/usr/bin/env bash
# Makes a Raspberry Pi start as a kiosk. It can be run again, to update or to change the flags.
#   sudo devices/pi/install.sh [FLAGS OF beecore kiosk]
#   sudo devices/pi/install.sh --undo      leaves only the saved games, in /var/lib/beecore
# With DESTDIR set, the files go under that folder.
set -euo pipefail
clone=$(cd "$(dirname "$0")/../.." && pwd)
program=/opt/beecore
data=/var/lib/beecore
root=${DESTDIR:-}
units=$root/etc/systemd/system

if [ -z "$root" ] && [ "$(id -u)" != 0 ]; then
    echo "Run this with sudo." >&2
    exit 2
fi

if [ "${1:-}" = --undo ]; then
    systemctl disable --now beecore-screen.service beecore.service || true
    rm -rf "$units/beecore.service" "$units/beecore-screen.service" "$root$program"
    rm -f "$root/etc/pam.d/beecore-screen"
    systemctl daemon-reload
    if id beecore >/dev/null 2>&1; then userdel beecore; fi
    echo "The kiosk is removed. Its games are still in $data. Reboot for the desktop."
    exit
fi

port=8233
previous=
for flag in "$@"; do
    if [[ ! $flag =~ ^[-A-Za-z0-9_=.,:/@]+$ ]]; then
        echo "A flag here cannot hold spaces or signs: $flag" >&2
        exit 2
    fi
    if [ "$previous" = --http-port ] || [[ $flag == --http-port=* ]]; then port=${flag#*=}; fi
    previous=$flag
done

apt-get update -qq
apt-get install -y -qq build-essential cmake python3-dev python3-venv kbd cage chromium fonts-dejavu-core
apt-get install -y -qq python3-lgpio || echo "There is no python3-lgpio here, so --gpio will not work."
id beecore >/dev/null 2>&1 || useradd --system --home-dir "$data" --shell /usr/sbin/nologin beecore
for group in dialout gpio video render input audio; do
    if getent group "$group" >/dev/null; then usermod --append --groups "$group" beecore; fi
done
python3 -m venv --system-site-packages "$root$program"
"$root$program/bin/pip" install --quiet "${clone}[kiosk,pi]"
mkdir -p "$units" "$root/etc/pam.d"

cat >"$units/beecore.service" <<UNIT
[Unit]
Description=beecore kiosk
StartLimitIntervalSec=0

[Service]
User=beecore
StateDirectory=beecore
RuntimeDirectory=beecore
WorkingDirectory=/run/beecore
ExecStart=$program/bin/beecore kiosk --data $data $*
Restart=always
RestartSec=2
NoNewPrivileges=yes
PrivateTmp=yes
ProtectHome=yes
ProtectSystem=strict

[Install]
WantedBy=multi-user.target
UNIT

# cage shows one program full-screen, whichever desktop this release of the system has. The
# browser's profile is in RAM, so a power cut leaves no lock and nothing to restore.
cat >"$units/beecore-screen.service" <<UNIT
[Unit]
Description=beecore kiosk's screen
Wants=beecore.service
After=beecore.service systemd-user-sessions.service display-manager.service getty@tty7.service
Conflicts=getty@tty7.service

[Service]
User=beecore
PAMName=beecore-screen
TTYPath=/dev/tty7
StandardInput=tty-fail
StandardOutput=journal
RuntimeDirectory=beecore-screen
Environment=HOME=/run/beecore-screen
ExecStartPre=/bin/bash -c 'until (: </dev/tcp/127.0.0.1/$port) 2>/dev/null; do sleep 0.3; done'
ExecStartPre=+/usr/bin/chvt 7
ExecStart=/usr/bin/cage -s -- chromium --kiosk --ozone-platform=wayland --no-first-run --noerrdialogs --password-store=basic http://127.0.0.1:$port/
Restart=always
RestartSec=2

[Install]
WantedBy=multi-user.target
UNIT

cat >"$root/etc/pam.d/beecore-screen" <<PAM
account required pam_unix.so
session required pam_unix.so
session required pam_systemd.so
PAM

systemctl daemon-reload
systemctl enable beecore.service beecore-screen.service
systemctl restart beecore.service beecore-screen.service
echo "The kiosk is running, and will start at every boot."

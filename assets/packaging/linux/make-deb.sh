#!/usr/bin/env bash
# Makes the deb of an unpacked Linux package, beside it. It needs dpkg-deb and no privilege.
set -euo pipefail
umask 022

unpacked=$(realpath "${1:?usage: make-deb.sh UNPACKED_FOLDER}")
checkout=$(realpath "$(dirname "$0")/../../..")
version=$(node -p 'require(process.argv[1]).version' "$checkout/package.json")
root=$(mktemp -d "$unpacked.XXXXXX")
trap 'rm -rf "$root"' EXIT

mkdir -p "$root"/{DEBIAN,opt,usr/bin}
cp -a "$unpacked" "$root/opt/Vblank"
chmod -R u=rwX,go=rX "$root"
# Chromium's sandbox needs this where accounts may not make namespaces, as on Ubuntu 24.04.
chmod 4755 "$root/opt/Vblank/chrome-sandbox"

ln -sr "$root/opt/Vblank/bin/vblank" "$root/usr/bin/vblank"
cd "$checkout/assets"
install -Dm644 -t "$root/usr/lib/udev/rules.d" udev/70-vblank.rules
install -Dm644 -t "$root/usr/share/applications" packaging/linux/vblank.desktop
install -Dm644 packaging/icon.svg "$root/usr/share/icons/hicolor/scalable/apps/vblank.svg"
install -Dm644 ../LICENSE "$root/usr/share/doc/vblank/copyright"

cat >"$root/DEBIAN/control" <<END
Package: vblank
Version: $version
Architecture: amd64
Maintainer: ${DEB_MAINTAINER:-Vblank}
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: libgtk-3-0, libnss3, libgbm1, libasound2, libpulse0, libudev1, libusb-1.0-0
Recommends: rtkit, dbus-bin, ffmpeg
Section: games
Priority: optional
Description: Arcade cabinet for 7-key + turntable BMS rhythm games
END

dpkg-deb --root-owner-group -Zgzip --build "$root" "$(dirname "$unpacked")/vblank-$version-linux-amd64.deb"

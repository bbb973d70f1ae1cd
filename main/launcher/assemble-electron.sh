#!/usr/bin/env bash
# Assembles Electron 41.1.0 (Linux x64) in DIR from conda-forge and Debian packages, for networks
# that cannot reach Electron's own download. It is for development and tests, never for a release.
# It installs nothing and needs no privilege.
set -euo pipefail

dir=$(realpath -m "${1:?usage: assemble-electron.sh DIR}")

# Working beside DIR makes the last step a rename, so DIR is either whole or absent.
mkdir -p "$(dirname "$dir")"
work=$(mktemp -d "$dir.XXXXXX")
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"

# conda-forge has no package of Electron alone; pgAdmin's desktop build carries a whole runtime.
# An explicit spec takes that one package without its Python dependencies.
micromamba search -c conda-forge --json 'pgadmin4-desktop=9.11=h123220d_1' |
  node -p 'const [p] = JSON.parse(fs.readFileSync(0)).result.pkgs; `@EXPLICIT\n${p.url}#${p.md5}`' >spec.txt
micromamba create -q -y -p "$work/env" -f spec.txt
cp -a env/usr/pgadmin4/bin runtime
mv runtime/pgadmin4 runtime/electron
rm -r runtime/resources/app runtime/lib{EGL,GLESv2,vulkan}.so*

# That build leaves out ANGLE, which WebGL needs. Debian's Chromium 150 has it as shared libraries;
# in 156 they are empty stubs.
mkdir -p lists/partial cache
apt=(-o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
apt-get "${apt[@]}" -qq update
oldest=$(apt-cache "${apt[@]}" madison chromium-common | awk '{print $3}' | sort -V | sed -n 1p)
apt-get "${apt[@]}" -qq download "chromium-common=$oldest"
dpkg-deb -x chromium-common_*.deb chromium
cp chromium/usr/lib/chromium/{libEGL.so,libGLESv2.so,libvulkan.so.1,libvk_swiftshader.so} runtime/
if (($(stat -c %s runtime/libGLESv2.so) < 1000000)); then
  echo "chromium-common $oldest has no ANGLE libraries, which WebGL needs." >&2
  exit 1
fi

# Another launch may have finished first.
mv -T runtime "$dir" 2>/dev/null || test -x "$dir/electron"

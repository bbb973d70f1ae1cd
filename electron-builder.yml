appId: vblank.cabinet
productName: Vblank
copyright: MIT licence
artifactName: vblank-${version}-${os}-${arch}.${ext}

directories:
  output: .packages
  buildResources: assets/packaging
icon: assets/packaging/icon.png

files:
  - .build/**
  - '!.build/{**/*.map,built-from.json,vblank.js,assemble-electron.sh}'
  - assets/{profiles,skins,songs,udev}/**
  # naudiodon's own entry point, which alone needs these, is never loaded.
  - '!node_modules/{segfault-handler,nan}'
  - '!node_modules/naudiodon/{scratch,src,portaudio/{bin_armhf,msvc}}'
  - '!node_modules/koffi/{doc,vendor}'

# The system itself opens these: libraries to load, songs to watch and a rule to copy.
asarUnpack:
  - assets/**
  - node_modules/**

extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: .build/third-party-licences.txt, to: third-party-licences.txt }
  - { from: node_modules/naudiodon/portaudio/include/portaudio.h, to: licences/portaudio.h }
  - { from: node_modules/node-hid/hidapi/LICENSE-bsd.txt, to: licences/hidapi.txt }

# Every native module is N-API, so it fits any Electron as it is.
npmRebuild: false

electronFuses:
  # The command line and the sound device's process run on Electron's Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # No cookie is ever set, and the key would have an unattended cabinet ask for its keyring.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

# This runtime has FUSE built in, and its desktop entry leaves Chromium's sandbox on.
toolsets:
  appimage: 1.0.3

# All are x64: naudiodon brings PortAudio for no other 64-bit processor.
linux:
  target:
    - { target: AppImage, arch: x64 }
  executableName: vblank-cabinet
  syncDesktopName: true
  category: Game;ArcadeGame
  extraFiles:
    - { from: assets/packaging/linux/vblank, to: bin/vblank }

win:
  target:
    - { target: nsis, arch: x64 }
    - { target: zip, arch: x64 }
  extraFiles:
    - { from: assets/packaging/windows/vblank.cmd, to: bin/vblank.cmd }
    # PortAudio needs the C++ runtime, which a fresh Windows lacks.
    - { from: '${env.SystemRoot}/System32/vcruntime140.dll', to: vcruntime140.dll }

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  target:
    - { target: dmg, arch: x64 }
  category: public.app-category.music-games
  extraResources:
    - { from: assets/packaging/macos/vblank, to: bin/vblank }
  extendInfo:
    NSLocalNetworkUsageDescription: Vblank links to other cabinets and to a score server.

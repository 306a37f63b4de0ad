name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libasound2-dev libwayland-dev libxkbcommon-dev
      - run: cargo build --locked --release --package twenty48 --package twenty48-cli
      # An archive keeps the executable bit, which an artifact alone would lose.
      - shell: bash
        run: |
          if [[ $RUNNER_OS == Windows ]]; then suffix=.exe; fi
          mkdir -p dist/twenty48
          cp "target/release/twenty48$suffix" "target/release/twenty48-cli$suffix" LICENSE-* dist/twenty48
          [[ $RUNNER_OS != Linux ]] || cp assets/twenty48.desktop assets/icon.svg dist/twenty48
          tar -czf dist/twenty48.tar.gz -C dist twenty48
      - uses: actions/upload-artifact@v4
        with:
          name: desktop-${{ runner.os }}
          path: dist/twenty48.tar.gz

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      # The script gets wasm-opt through it.
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/build-web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/web

  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.14.3"
      - name: Build, signed if the repository has a key
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          export ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME ANDROID_NDK_ROOT=$ANDROID_NDK_LATEST_HOME
          if [[ -n $KEYSTORE_BASE64 ]]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/upload.keystore
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          scripts/build-android
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: android/try-app
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: android
          path: dist/android

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: ios/try-app
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ios-simulator
          path: dist/ios

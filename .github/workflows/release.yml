name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner gives the binary that starts on the most systems.
          - { system: linux, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { system: windows, runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { system: macos, runner: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-intel, runner: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      NAME: starhoard-${{ github.ref_name }}-${{ matrix.system }}
      # Share makes links to this page.
      STARHOARD_PAGE: ${{ vars.STARHOARD_PAGE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      # A panic aborts and the binary is stripped, so nothing would read these tables.
      CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C force-unwind-tables=no
      # Windows then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev-dev
      - run: cargo build --locked --release --features devices,small --target "$TARGET"
      - name: Pack the archive
        run: |
          mkdir -p "$NAME" archives
          cp -r README.md LICENSE assets/fonts/hangul-LICENSE.txt docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/starhoard.exe" "$NAME"
            7z a "archives/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/starhoard" "$NAME"
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: archives

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

# shellcheck shell=bash
# Shared by scripts/play and scripts/test.

# What building with sound and opening the window take on Debian and Ubuntu.
GAME_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)

# Installs those of the named Debian packages that are missing, saying so first.
need_packages() {
    if ! command -v cargo >/dev/null; then
        echo "Starhoard needs Rust 1.95 or later: see https://rustup.rs" >&2
        exit 2
    fi
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing Debian packages: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Puts a Python environment with the named packages first on PATH. It lives with Cargo's output.
need_python() {
    local venv="${CARGO_TARGET_DIR:-$PWD/target}/venv"
    [ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check "$@"
    PATH="$venv/bin:$PATH"
}

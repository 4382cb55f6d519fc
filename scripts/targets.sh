# shellcheck shell=bash
# Shared by scripts/web and scripts/check-targets: toolchains for other targets than this machine.

TOOLS="${STARHOARD_TOOLS:-$HOME/.cache/starhoard}/web-tools"
# conda-forge has the standard libraries of these targets for this version, and none for 1.95.
CONDA_RUST=1.96.0

# Installs packages from conda-forge, saying so first.
conda_install() {
    if ! command -v micromamba >/dev/null; then
        echo "This needs $*, or micromamba to install it: see https://mamba.readthedocs.io" >&2
        exit 2
    fi
    echo "Installing from conda-forge into $TOOLS: $*" >&2
    local verb=create
    [ ! -d "$TOOLS/conda-meta" ] || verb=install
    micromamba "$verb" --yes --quiet --prefix "$TOOLS" --channel conda-forge "$@" >&2
}

# Puts a Rust that can compile for a target first on PATH: rustup's if it can fetch the target, or else conda-forge's.
need_target() {
    if [ -d "$(rustc --print target-libdir --target "$1")" ]; then
        return
    fi
    if [ ! -d "$TOOLS/lib/rustlib/$1" ]; then
        echo "Adding the Rust target $1" >&2
        if rustup target add "$1" 2>/dev/null; then
            return
        fi
        conda_install "rust=$CONDA_RUST" "rust-std-$1=$CONDA_RUST"
    fi
    PATH="$TOOLS/bin:$PATH"
}

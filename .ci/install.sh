# shellcheck shell=bash
# Installs what .ci/run needs. Toolchains come from conda-forge where micromamba is present,
# since some machines that have it cannot download through rustup.

tools=$PWD/target/tools
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

has() {
    command -v "$1" >/dev/null
}

conda_install() {
    local prefix=$1
    shift
    [[ -d $prefix/lib ]] || micromamba create --quiet --yes --prefix "$prefix" -c conda-forge "$@"
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Left to itself, apt removes whatever stands in the way.
apt_install() {
    echo "Installing with apt: $*"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -q --yes --no-remove --no-upgrade --no-install-recommends "$@"
}

# Puts a program on this run's PATH, with the packages that it needs, and leaves the system alone.
unpack() {
    local root=$scratch/$1 plan package
    echo "Unpacking $1 into $root, for this run only"
    mkdir -p "$root/wrapper"
    plan=$(apt-get install --simulate --no-install-recommends "$1")
    (cd "$root" && awk '$1 == "Inst" { print $2 }' <<<"$plan" | xargs apt-get download -qq)
    for package in "$root"/*.deb; do dpkg -x "$package" "$root"; done
    # A wrapper, so that no other program loads these libraries.
    printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
        "$(printf '%s:' "$root"/{usr/,}lib/*-linux-*)$root/usr/lib" "$root/usr/bin/$1" >"$root/wrapper/$1"
    chmod +x "$root/wrapper/$1"
    PATH=$root/wrapper:$PATH
}

install_programs() {
    local pair missing=()
    for pair in cc:gcc c++:g++ nm:binutils git jq cppcheck shellcheck; do
        has "${pair%:*}" || missing+=("${pair#*:}")
    done
    [[ -e /usr/include/stdio.h ]] || missing+=(libc6-dev)
    ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
    # Debian 12's emulator conflicts with a newer qemu-utils.
    has qemu-system-arm || apt_install qemu-system-arm || unpack qemu-system-arm
    cargo clippy --version || rustup component add clippy
    cargo fmt --version || rustup component add rustfmt
}

install_oldest_rust() {
    oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    if has micromamba; then
        conda_install "$tools/rust-$oldest" --no-deps "rust=$oldest" "rust-std-$(rustc --print host-tuple)=$oldest"
    else
        rustup toolchain install --no-self-update --profile minimal "$oldest"
    fi
    oldest_cargo --version | grep -F "cargo $oldest"
}

oldest_cargo() {
    if has micromamba; then
        local bin=$tools/rust-$oldest/bin
        RUSTC=$bin/rustc RUSTDOC=$bin/rustdoc "$bin/cargo" "$@"
    else
        rustup run "$oldest" cargo "$@"
    fi
}

install_rust_source() {
    local version prefix
    if has micromamba; then
        version=$(rustc --version | cut -d ' ' -f 2)
        prefix=$tools/rust-src-$version
        conda_install "$prefix" --no-deps "rust-src=$version"
    else
        prefix=$(rustc --print sysroot)
        rustup component add rust-src
    fi
    rust_source=$prefix/lib/rustlib/src/rust/library
}

# Builds `core` or `std` from source too. The second variable is internal to Cargo, so it stays
# in here.
cargo_with() {
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$rust_source cargo "$2" "-Zbuild-std=$1" "${@:3}"
}

# Where the target is not installed, a sysroot built from source stands in for it, so that the
# firmware builds with the same commands as anywhere else.
install_cortex_m0_target() {
    local target=thumbv6m-none-eabi
    # Not in the checkout: its path may hold a space, at which Cargo splits flags.
    local lib=$scratch/sysroot/lib/rustlib/$target/lib
    [[ ! -d $(rustc --print target-libdir --target $target) ]] || return 0
    # Where Cargo keeps these files is its own affair, so it is asked for their names.
    CARGO_PROFILE_RELEASE_LTO=false RUSTFLAGS=-Cembed-bitcode=yes \
        cargo_with core build --lib --release --target $target --target-dir target/core \
        --message-format=json-render-diagnostics >"$scratch/artifacts.json"
    mkdir -p "$lib"
    jq --raw-output 'select(.reason == "compiler-artifact")
        | select(.target.name == "core" or .target.name == "compiler_builtins")
        | .filenames[]' "$scratch/artifacts.json" | xargs --delimiter='\n' cp --target-directory="$lib"
    export CARGO_TARGET_THUMBV6M_NONE_EABI_RUSTFLAGS=--sysroot=$scratch/sysroot
}

# shellcheck shell=bash
# Building for phones and the web. Source this from the repository's root.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/twenty48
target_dir=${CARGO_TARGET_DIR:-$PWD/target}

fail() {
  echo "error: $*" >&2
  exit 1
}

# locked_version CRATE: its version in Cargo.lock.
locked_version() {
  grep -A1 -Fx "name = \"$1\"" Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p'
}

# use_conda FOLDER PACKAGE…: puts conda-forge's packages on the PATH, fetching them the first time.
use_conda() {
  local prefix=$tools/$1
  if [[ ! -e $prefix/complete ]]; then
    command -v micromamba >/dev/null || return 1
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${@:2}" >&2 || return 1
    touch "$prefix/complete"
  fi
  PATH=$prefix/bin:$PATH
}

# use_target TRIPLE…: lets Cargo build for these targets. Where rustup cannot supply them, their
# standard libraries are compiled from source, by conda-forge's build of the same Rust.
use_target() {
  local target version missing=()
  for target; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] || missing+=("$target")
  done
  if ((${#missing[@]} == 0)) || rustup target add "${missing[@]}"; then
    return
  fi
  version=$(rustc --version | cut -d' ' -f2)
  use_conda "rust-$version" "rust=$version" "rust-src=$version" ||
    fail "Rust's ${missing[*]} is missing; install rustup or micromamba"
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort,panic_unwind
}

# Devices with 16 KB pages refuse a library that is aligned to less.
android_link_flags=(-C link-arg=-z -C link-arg=max-page-size=16384 -C strip=symbols)

# link_without_ndk PROFILE CARGO-ARGUMENT… -- [RUSTC-ARGUMENT…]: builds for arm64 Android against
# empty stand-ins for the system's libraries. The result can be inspected and measured, but not run.
link_without_ndk() {
  local stand_ins=$target_dir/android-stand-ins library
  mkdir -p "$stand_ins"
  for library in aaudio android c dl log m unwind; do
    echo '!<arch>' >"$stand_ins/lib$library.a"
  done
  cargo rustc --locked --target aarch64-linux-android --profile "$@" \
    -C linker=rust-lld -C linker-flavor=ld.lld -L "$stand_ins" "${android_link_flags[@]}"
}

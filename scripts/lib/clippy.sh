# shellcheck shell=bash

# with_clippy COMMAND…: has a build lint the workspace as it goes. `cargo clippy` would first work
# through the whole engine a second time.
with_clippy() {
  RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings "$@"
}

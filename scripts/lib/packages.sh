# shellcheck shell=bash
# Installs system packages on Debian and Ubuntu, and names them elsewhere.

# What the game needs to build and to open a window.
# shellcheck disable=SC2034
GAME_PACKAGES=(
  gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
  libxkbcommon-x11-0 libx11-6 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
)

need_packages() {
  if ! command -v apt-get >/dev/null; then
    if [ "$(uname)" = Linux ]; then
      echo "This needs your distribution's equivalents of these Debian packages: $*" >&2
    fi
    return 0
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  # Scripts that run side by side take turns, because apt fails where it could wait.
  (
    flock 9
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
  ) 9</etc/apt
}

need_cargo() {
  command -v cargo >/dev/null && return 0
  echo "This needs Rust 1.95 or later. Install it from https://rustup.rs and try again." >&2
  return 1
}

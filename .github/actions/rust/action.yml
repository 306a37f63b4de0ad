name: Rust
description: Installs the oldest Rust that the game supports, and restores this job's build cache.

runs:
  using: composite
  steps:
    - shell: bash
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' Cargo.toml)
        rustup toolchain install "$version" --profile minimal --component clippy,rustfmt
        rustup default "$version"
    - uses: Swatinem/rust-cache@v2
      with:
        cache-directories: ~/.cache/twenty48

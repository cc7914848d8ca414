# shellcheck shell=bash
# Upstream tarballs from Debian's archive. The caller sets $lists, a folder for
# apt's lists, so that the system's settings stay as they are.

apt_source () {
  apt-get -qq -o Dir::Etc::SourceList="${lists:?}/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$lists/lists" -o Dir::Cache="$lists" "$@"
}

# list_sources SUITE...
list_sources () {
  local mirror suite
  # shellcheck disable=SC2016 # apt expands this
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  mkdir -p "$lists/lists/partial"
  for suite; do echo "deb-src $mirror $suite main"; done > "$lists/sources.list"
  apt_source update
}

# unpack_source PACKAGE/SUITE FOLDER: apt checks the tarball's sum.
unpack_source () {
  local address sum
  read -r address _ _ sum < <(apt_source source --print-uris "$1" | grep -E '\.orig\.tar\.[a-z0-9]+ ')
  mkdir -p "$2"
  /usr/lib/apt/apt-helper download-file "${address//\'/}" "$2/tarball" "$sum"
  tar -C "$2" --strip-components=1 -xf "$2/tarball"
}

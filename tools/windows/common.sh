# shellcheck shell=bash disable=SC2034 # the scripts beside this use the names
# What the Windows scripts share. Each is given the folder for the libraries
# that Liven is linked against, and then one for Liven's own build.

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
top=$(readlink -f "$here/../..")
libraries=$1
prefix=$libraries/prefix
out=${2:-}

# GIMP for Windows uses the Universal C Runtime, so all of this must too.
target=x86_64-w64-mingw32ucrt

say () { printf 'windows: %s\n' "$*" >&2; }
die () { say "$@"; exit 1; }

# logged FILE COMMAND...: runs a command, which speaks only if it fails.
logged () {
  local log=$1 status
  shift
  set +e
  (set -e; "$@") > "$log" 2>&1 < /dev/null
  status=$?
  set -e
  [ $status = 0 ] || { tail -n 40 "$log" >&2; die "that failed; all its output is in $log"; }
}

# cross_setup BUILD SOURCE [OPTION...]
cross_setup () {
  meson setup --cross-file "$prefix/folders.ini" --cross-file "$here/cross.ini" --libdir lib "$@"
}

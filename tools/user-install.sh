# shellcheck shell=bash
# What tools/install and tools/uninstall share.

data=${XDG_DATA_HOME:-$HOME/.local/share}
# shellcheck disable=SC2034 # both scripts use it
profiles=${XDG_CONFIG_HOME:-$HOME/.config}/GIMP
# A path on each line: the files installed, and the folders made for them.
record=$data/liven/installed

# Removes the recorded files, and those recorded folders that are then empty.
remove_installed () {
  local paths path
  mapfile -t paths < <(LC_ALL=C sort -ru "$record")
  for path in "${paths[@]}"; do
    [ -d "$path" ] || rm -f -- "$path"
  done
  rm "$record"
  for path in "${paths[@]}"; do
    [ ! -d "$path" ] || [ -L "$path" ] || rmdir --ignore-fail-on-non-empty -- "$path"
  done
}

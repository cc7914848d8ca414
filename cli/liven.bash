# shellcheck shell=bash
# Bash completion for liven. Options, effects and properties come from the
# command itself.

# The words that can follow the operation $2 in a chain: "name=", or with a
# third argument the choices of that property.
_liven_properties () {
  if [ $# -lt 3 ]; then
    "$1" --describe "$2" | sed -n 's/^  \([a-z0-9-]*=\).*/\1/p'
  else
    "$1" --describe "$2" | grep -- "^  $3=" |
      sed -n 's/.*(\(.*|.*\))$/\1/p' | tr '|' '\n'
  fi
} 2> /dev/null

_liven_effects () { "$1" --list | grep -o '^liven:[a-z0-9-]*'; } 2> /dev/null

_liven () {
  local cur prev words cword choices word operation='' in_chain=''
  _init_completion -n := || return

  for word in "${words[@]:1:cword-1}"; do
    case $word in
      --) in_chain=yes ;;
      *=* | ']') ;;
      *) [ -z "$in_chain" ] || operation=$word ;;
    esac
  done

  if [ -n "$in_chain" ] && [[ $cur =~ ^(mask|depth-map|path|src)= ]]; then
    cur=${cur#*=}
    _filedir
    return
  elif [ -n "$in_chain" ] && [[ $cur == *=* ]]; then
    choices=$(_liven_properties "$1" "$operation" "${cur%%=*}")
    cur=${cur#*=}
  elif [ -n "$in_chain" ]; then
    choices=$(_liven_effects "$1"; _liven_properties "$1" "$operation")
  else
    case $prev in
      --describe) choices=$(_liven_effects "$1") ;;
      --timing) choices='auto loop once' ;;
      --direction) choices='forward reverse bounce' ;;
      --crop) choices='left right top bottom center' ;;
      --for)
        choices='discord-emoji discord-sticker telegram-sticker twitch-emote
          instagram-reel wallpaper' ;;
      --length | --speed | --max-fps | --fit | --fill | --max-size) return ;;
      --frames | --fps | --repeat | --hold | --range | --cell) return ;;
      --loops | --clip | --margin | --spacing | --scale | --frame-size) return ;;
      --columns | --padding | --background | --quality | --tag | --animation) return ;;
      *)
        [[ $cur == -* ]] || { _filedir; return; }
        choices=$("$1" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
        ;;
    esac
  fi

  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2> /dev/null
  __ltrim_colon_completions "$cur"
}

complete -F _liven liven

# shellcheck shell=bash
# The system that Liven is built in: the host, or a Debian root run with
# bubblewrap. Sourced by ./dev, which sets $top.

say () { printf 'dev: %s\n' "$*" >&2; }
die () { say "$@"; exit 1; }

as_root () {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo > /dev/null; then
    sudo --preserve-env=http_proxy,https_proxy "$@"
  else
    say "installing packages needs root, and there is no sudo here"
    return 1
  fi
}

# On a new machine apt has no package lists yet.
fetch_package_lists () {
  [ -n "$(apt-get indextargets)" ] || as_root apt-get -qq update >&2
}

host_offers_gimp3 () {
  not_installed '' <<< libgimp-3.0-dev | grep -q . || return 0
  fetch_package_lists
  [ -n "$(apt-cache -q=2 pkgnames libgimp-3.0-dev)" ]
}

# The name of the system that is Debian 13.
debian13 () {
  if grep -qx VERSION_CODENAME=trixie /etc/os-release; then echo host; else echo trixie; fi
}

# Sets $suite, and $root unless the suite is the host.
choose_system () {
  suite=${LIVEN_SUITE:-}
  command -v apt-get > /dev/null ||
    die "this script needs apt. On other systems use Meson: see docs/install.md"
  if [ -z "$suite" ]; then
    if [ ! -d "$cache/trixie" ] && host_offers_gimp3; then suite=host; else suite=trixie; fi
  fi
  case $suite in
    host) root= ;;
    bookworm | trixie | testing) root=$cache/$suite ;;
    *) die "LIVEN_SUITE must be host, trixie or testing, not '$suite'" ;;
  esac
}

packages_in_groups () {
  local group names
  while read -r group names; do
    case " $* " in *" $group "*) tr -s ' ' '\n' <<< "$names" ;; esac
  done < "${top:?}/tools/packages" | sort -u
}

# Filters a sorted list down to the packages that the system at $1 lacks.
not_installed () {
  # shellcheck disable=SC2016 # dpkg expands these
  comm -23 - <(dpkg-query --admindir="$1/var/lib/dpkg" -W \
    -f '${db:Status-Status} ${Package}\n' 2> /dev/null | sed -n 's/^installed //p' | sort -u)
}

# Runs apt through "$@". dpkg first finishes whatever was interrupted.
# shellcheck disable=SC2016 # the inner shell expands these
apt_install () {
  local packages=$1
  shift
  as_root "$@" env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin sh -c '
    dpkg --configure -a; apt-get -qq update
    apt-get -qq -y -f install && apt-get -qq -y --no-install-recommends install $1' \
    sh "$packages" < /dev/null > "$cache/apt.log" 2>&1 && return
  tail "$cache/apt.log" >&2
  die "apt failed; all its output is in $cache/apt.log. Run this again to go on"
}

install_on_host () {
  local missing
  missing=$(not_installed '' | xargs)
  [ -n "$missing" ] || return 0
  say "installing on this machine: $missing"
  apt_install "$missing"
}

# The root takes its mirror, proxy and date checks from the host.
make_root () {
  local mirror settings
  fetch_package_lists
  # shellcheck disable=SC2016 # apt expands this
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  settings=$(apt-config dump | grep -E '^Acquire::(https?::|Check-|Retries)' || true)
  say "making a Debian $suite root in $root"
  as_root rm -rf --one-file-system "$root.partial"
  as_root mmdebstrap --quiet --variant=apt --include=ca-certificates \
    --aptopt="${settings:-// no settings}" --aptopt='APT::Sandbox::User "root"' \
    --dpkgopt=force-unsafe-io "$suite" "$root.partial" ${mirror:+"$mirror"} < /dev/null >&2
  as_root mv "$root.partial" "$root"
}

install_in_root () {
  local missing
  missing=$(not_installed "$root" | xargs)
  [ -n "$missing" ] || [ ! -e "$root.ready" ] || return 0
  rm -f "$root.ready"
  printf '%s\n' bubblewrap debian-archive-keyring mmdebstrap | install_on_host
  [ -d "$root" ] || make_root
  say "installing in $root: $missing"
  apt_install "$missing" bwrap --bind "$root" / --dev /dev --proc /proc --chdir / \
    --ro-bind-try /etc/resolv.conf /etc/resolv.conf --ro-bind-try /etc/hosts /etc/hosts
  as_root rm -f "$root"/var/cache/apt/archives/*.deb
  # So that the user can clear their cache folder without sudo.
  as_root chown -hR "$(id -u):$(id -g)" "$root"
  in_system true || die "bubblewrap cannot run here. It needs user namespaces: see the" \
    "sysctls kernel.unprivileged_userns_clone and kernel.apparmor_restrict_unprivileged_userns"
  touch "$root.ready"
}

# Installs what is missing of the named groups in tools/packages.
need () (
  [ -n "$root" ] || [ -n "$(packages_in_groups "$@" | not_installed '')" ] || exit 0
  mkdir -p "$cache"
  exec 9> "$cache/$suite.lock"
  flock 9
  if [ -n "$root" ]; then
    packages_in_groups root "$@" | install_in_root
  else
    packages_in_groups "$@" | install_on_host
  fi
)

# Sets the array $enter to the words that run a command in the chosen system.
# A root supplies the programs; all other folders are the host's.
system_prefix () {
  local path
  enter=(env "PATH=/usr/bin:$PATH")
  [ -n "$root" ] || return 0
  enter=(bwrap --die-with-parent --dev-bind /dev /dev --proc /proc
    --ro-bind "$root/usr" /usr --ro-bind "$root/etc" /etc --bind "$root/var" /var)
  for path in /*; do
    case $path in
      /dev | /proc | /usr | /etc | /var | /boot | /lost+found) ;;
      /bin | /sbin | /lib | /lib32 | /lib64 | /libx32) enter+=(--symlink "usr$path" "$path") ;;
      *) [ ! -d "$path" ] || enter+=(--bind "$path" "$path") ;;
    esac
  done
  for path in /var/tmp /usr/src /etc/passwd /etc/group "$HOME" "$top" "$PWD"; do
    case $path in /var/?* | /usr/src | /etc/passwd | /etc/group) enter+=(--bind-try "$path" "$path") ;; esac
  done
  enter+=(--chdir "$PWD" --setenv PATH /usr/bin:/usr/sbin)
}

in_system () {
  system_prefix
  "${enter[@]}" "$@"
}

cache=${XDG_CACHE_HOME:-$HOME/.cache}/liven

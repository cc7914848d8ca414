# shellcheck shell=bash
# How `libraries` and `gimp` cross-build a package into $prefix.

# shellcheck source=tools/windows/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
lists=$libraries/apt
# shellcheck source=tools/debian-source.sh
. "$top/tools/debian-source.sh"

# fetch PACKAGE [SUITE]: unpacks its source, and goes there.
fetch () {
  unpack_source "$1/${2:-trixie}" "$work"
  cd "$work" || return
}

set_up () {
  cross_setup _build . --prefix "$prefix" --buildtype plain --wrap-mode nodownload \
    -Dauto_features=disabled "$@"
}

make_targets () {
  ninja -C _build -j "$(nproc)" "$@"
}

with_meson () {
  set_up "$@"
  make_targets install
}

with_cmake () {
  cmake -B _build -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_C_COMPILER="$target-gcc" -DCMAKE_RC_COMPILER="$target-windres" \
    -DCMAKE_FIND_ROOT_PATH="/usr/$target" -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_INSTALL_LIBDIR:PATH=lib -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=ON "$@"
  make_targets install
}

# A configure script does not know the name of the toolchain's target.
with_autotools () {
  local tool tools=()
  for tool in ar ranlib nm objdump dlltool windres; do tools+=("${tool^^}=$target-$tool"); done
  ./configure --host=x86_64-w64-mingw32 CC="$target-gcc" CXX="$target-g++" RC="$target-windres" "${tools[@]}" \
    --prefix="$prefix" "$@"
  make -j "$(nproc)" install
}

# describe NAME VERSION LIBS [CFLAGS]: writes a file for pkg-config.
describe () {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: -L%s %s\nCflags: %s\n' \
    "$1" "$1" "$2" "$prefix/lib" "$3" "${4:-}" > "$prefix/lib/pkgconfig/$1.pc"
}

# build_each NAME...: runs each function build_NAME that has not worked yet.
build_each () {
  local name listed=
  mkdir -p "$prefix"/{bin,include,lib/pkgconfig,licenses,done,logs}
  exec 9> "$prefix/lock"
  flock 9
  printf "[constants]\ntarget = '%s'\nprefix = '%s'\nbase = '%s'\n" \
    "$target" "$prefix" "$libraries/prefix" > "$prefix/folders.ini"
  work=$prefix/work
  for name; do
    [ ! -e "$prefix/done/$name" ] || continue
    [ -n "$listed" ] || logged "$prefix/logs/apt" list_sources bookworm trixie testing
    listed=yes
    say "building $name in $prefix"
    rm -rf "$work"
    mkdir "$work"
    logged "$prefix/logs/$name" "build_$name"
    touch "$prefix/done/$name"
  done
  rm -rf "$work"
}

#!/usr/bin/env bash
# Usage: scripts/need.sh GROUP...
# Installs whatever the given groups of packages.txt need and this machine lacks. It probes for
# each tool or library itself, so one that came from elsewhere is not installed a second time.
set -eo pipefail

# `make run` keeps standard input and output for the program.
exec </dev/null >&2

table=$(dirname "$0")/packages.txt
groups=" $* "

is_present() {
    local name=${1#*:}
    case $1 in
    command:*) command -v "$name" ;;
    pc:*) pkg-config --exists "$name" ;;
    header:*) ${CC:-cc} -E -include "$name" -x c /dev/null ;;
    clang:*) compgen -G "$(clang --print-runtime-dir)/libclang_rt.${name}[-_.]*" ;;
    file:*) test -e "$name" ;;
    *) false ;;
    esac >/dev/null 2>&1
}

find_manager() {
    for manager in apt-get dnf brew; do
        if command -v "$manager" >/dev/null; then
            return
        fi
    done
    manager=none
}

# Sets `missing`. Without a known package manager it holds Debian's names, as a hint.
find_missing() {
    local group probe apt dnf brew names name
    missing=()
    while read -r group probe apt dnf brew; do
        case $manager in
        dnf) names=$dnf ;;
        brew) names=$brew ;;
        *) names=$apt ;;
        esac
        if [[ -n $group && $groups == *" $group "* && $names != - ]] && ! is_present "$probe"; then
            for name in ${names//,/ }; do
                [[ " ${missing[*]} " == *" $name "* ]] || missing+=("$name")
            done
        fi
    done <"$table"
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        return 1
    fi
}

install_missing() {
    case $manager in
    apt-get)
        # One unreachable source fails the update, though the others may have all that we need.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -o Dpkg::Use-Pty=0 \
            -o DPkg::Lock::Timeout=120 --no-install-recommends "${missing[@]}" >/dev/null
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    brew) brew install "${missing[@]}" ;;
    esac
}

find_manager
find_missing
if ((${#missing[@]} == 0)); then
    exit 0
fi

if [[ $manager == none || ${INSTALL_PACKAGES:-} == no ]]; then
    echo "Please install these packages, or your system's equivalents: ${missing[*]}"
    exit 1
fi

echo "Installing missing packages with $manager: ${missing[*]}"
if [[ $manager != apt-get ]]; then
    echo "(Lifeline's package names for $manager are untested.)"
fi
install_missing

find_missing
if ((${#missing[@]} > 0)); then
    echo "Installed, but still not found: ${missing[*]}. Check PATH and PKG_CONFIG_PATH."
    exit 1
fi

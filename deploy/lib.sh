# Shared by the build scripts. Sourced, never run.
# shellcheck shell=bash disable=SC2034

REPO=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
BUILD=${BUILD:-$REPO/build}
DIST=${DIST:-$REPO/dist}
VERSION=$(sed -n 's/^__version__ = "\(.*\)"$/\1/p' "$REPO/app/__init__.py")
DEB=$DIST/hitstay_${VERSION}_arm64.deb

SUITE=trixie
DEBIAN_KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

umask 022

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# need PACKAGE...: install whichever of these Debian packages the host lacks.
need() {
    local package missing=() sudo=()
    command -v dpkg-query >/dev/null || die "this needs a Debian host with: $*"
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID)); then
        command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
        sudo=(sudo)
    fi
    say "Installing ${missing[*]}"
    # One unrelated, unreachable source must not stop the install.
    "${sudo[@]}" apt-get -qq update || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
        install --no-install-recommends "${missing[@]}" >/dev/null
}

# find_mirror VARIABLE LABEL: unless it is set, take the host's own mirror of that Debian archive.
find_mirror() {
    [[ -n ${!1:-} ]] && return
    # shellcheck disable=SC2016
    local ask=(apt-get indextargets --format '$(REPO_URI)' "Label: $2") sudo=() found
    ((EUID)) && sudo=(sudo)
    [[ -n $("${ask[@]}") ]] || "${sudo[@]}" apt-get -qq update || true
    found=$("${ask[@]}" | sed -n 1p)
    [[ -n $found ]] || die "this host's apt has no $2 archive; set $1 to a mirror of it"
    printf -v "$1" %s "$found"
}

# cached FOLDER KEY COMMAND...: fill FOLDER by COMMAND, unless a finished run had the same KEY.
cached() {
    local folder=$1 key
    key=$(sha256sum <<<"$2")
    shift 2
    [[ -d $folder && -f $folder.key && $(<"$folder.key") == "$key" ]] && return
    rm -rf --one-file-system "$folder" "$folder.key"
    mkdir -p "$folder"
    "$@"
    echo "$key" >"$folder.key"
}

# Lets an x86-64 host run arm64 programs, under QEMU.
enable_arm64() {
    [[ $(dpkg --print-architecture) == arm64 ]] && return
    need qemu-user-static arch-test
    export QEMU_CPU=cortex-a72 # the default emulates pointer authentication, at half the speed
    local binfmt=/proc/sys/fs/binfmt_misc
    [[ -e $binfmt/register ]] || mount -t binfmt_misc binfmt_misc $binfmt
    [[ -e $binfmt/qemu-aarch64 ]] || cat /usr/lib/binfmt.d/qemu-aarch64.conf >$binfmt/register
    arch-test arm64 >/dev/null || die "this host cannot run arm64 programs; check binfmt_misc"
}

# The package's own dependencies, without their version limits.
app_packages() {
    sed -n '/^Depends: /{s///; s/ ([^)]*)//g; s/ //g; p}' "$REPO/deploy/package/control"
}

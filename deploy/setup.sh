#!/usr/bin/env bash
# setup.sh play|dev: make a checkout ready to play, or also to test. Quick when it already is.
# PYTHON names the interpreter for a new virtual environment.
set -euo pipefail
# shellcheck source=deploy/lib.sh
. "$(dirname "$0")/lib.sh"

PURPOSE=${1:-}
PYTHON=${PYTHON:-python3}
VENV=$REPO/.venv

on_a_pi() { grep -qs '^Raspberry Pi' /sys/firmware/devicetree/base/model; }

has_library() { grep -qF "$1" <<<"$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null)"; }

has_font() { [[ -n $(find /usr/share/fonts -name "$1.*" -print -quit 2>/dev/null) ]]; }

has_command() { command -v "$1" >/dev/null; }

# Its scripts hold their own path, so an environment that has been moved no longer works.
venv_works() { "$VENV/bin/python" -c '' 2>/dev/null && grep -qsF "$VENV" "$VENV/bin/pip"; }

# Looks for the things themselves, since package names differ from release to release.
missing_packages() {
    venv_works || "$PYTHON" -c 'import ensurepip' 2>/dev/null || echo python3-venv
    has_library libGL.so.1 || echo libgl1
    has_library libEGL.so.1 || echo libegl1
    compgen -G '/usr/lib*/dri/*_dri.so' >/dev/null ||
        compgen -G '/usr/lib/*/dri/*_dri.so' >/dev/null || echo libgl1-mesa-dri
    has_library libfribidi.so.0 || echo libfribidi0
    has_command espeak-ng || echo espeak-ng
    has_font NotoSansHebrew-Regular || echo fonts-noto-core
    has_font NotoSansCJK-Regular || echo fonts-noto-cjk
    has_font NotoColorEmoji || echo fonts-noto-color-emoji
    if [[ $PURPOSE == dev ]]; then
        has_command Xvfb || echo xvfb
        has_command xdotool || echo xdotool
    fi
    if on_a_pi; then
        has_library libGLESv2.so.2 || echo libgles2
        # lgpio has no wheel for Python 3.13.
        has_command gcc || echo gcc libc6-dev
        has_command swig || echo swig
        compgen -G '/usr/include/python3*/Python.h' >/dev/null || echo python3-dev
    fi
}

install_system_packages() {
    local missing
    read -ra missing <<<"$(missing_packages | xargs)"
    ((${#missing[@]})) || return 0
    if has_command apt-get; then
        need "${missing[@]}"
    else
        say "If the game does not start, install your system's equivalents of: ${missing[*]}"
    fi
}

make_venv() {
    "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        die "Hitstay needs Python 3.11 or newer. Name one, as in: make run PYTHON=python3.13"
    say "Making the virtual environment in .venv"
    "$PYTHON" -m venv --clear "$VENV"
}

pip_install() {
    "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint "$REPO/constraints.txt" "$@"
}

install_python_packages() {
    local stamp=$VENV/ready-to-$PURPOSE wanted extras=
    wanted=$(sha256sum "$REPO"/{pyproject.toml,constraints.txt})
    [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return
    [[ $PURPOSE == dev ]] && extras='[dev]'
    say "Installing Python packages into .venv"
    pip_install --editable "$REPO$extras"
    if on_a_pi; then
        # PYPI=1 builds lgpio's C library in, so that the system need not have it.
        PYPI=1 pip_install lgpio || {
            say "lgpio did not install, so the buttons and LED will not work"
            return
        }
    fi
    echo "$wanted" >"$stamp"
}

[[ $PURPOSE == play || $PURPOSE == dev ]] || die "usage: $0 play|dev"
install_system_packages
venv_works || make_venv
install_python_packages
